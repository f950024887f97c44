import { createHmac } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { announceRun } from "@/lib/operations/webhooks/announce-run";
import { until } from "@/test/support/api-client";
import { gate, openArena, stepwiseRows } from "@/test/support/arena";
import { startReceiver } from "@/test/support/receiver";
import { scriptedModel } from "@/test/support/scripted";

const arena = openArena();
const maintainer = () => arena.site.maintainer;
const half = scriptedModel(0.5);

async function listening({
  visibility = "public",
  role = "vendor",
  reply = undefined,
  events = undefined,
  player = half,
}) {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 2), visibility });
  const owner = await arena.site.member(role, `Owner of ${benchmark.slug}`);
  const receiver = await startReceiver(reply);
  onTestFinished(receiver.close);
  const webhook = await owner.post("/webhooks", { url: receiver.url, events });
  const model = await arena.endpoint(player, {}, owner);
  async function run() {
    const id = await benchmark.submit(model, {}, owner);
    if (role === "vendor") await maintainer().post(`/runs/${id}/admit`);
    return id;
  }
  const deliveries = async () => (await owner.get("/webhooks")).webhooks[0].deliveries;
  return { owner, webhook, run, deliveries, ...receiver };
}

test("each event is signed, and held-out scores come only with publication", async () => {
  let expired = true;
  const player = (request) =>
    expired ? { fault: "http", status: 401, body: "Quoting a question" } : half(request);
  const { owner, webhook, run, received } = await listening({ visibility: "held_out", player });
  const id = await run();
  await owner.waitFor(id, "paused");
  expired = false;
  await owner.post(`/runs/${id}/resume`);
  await owner.waitFor(id);
  await maintainer().post(`/runs/${id}/publish`);
  await until(() => received.length === 4);

  const events = received.map(({ event }) => event).sort((a, b) => a.timestamp.localeCompare(b.timestamp));
  expect(events).toMatchObject([
    { type: "run.admitted", data: { id, status: "queued", cells: [] } },
    { type: "run.paused", data: { pause: { party: "endpoint", code: "unauthorized" }, cells: [] } },
    { type: "run.completed", data: { status: "completed", pause: null, cells: [] } },
    { type: "run.published", data: { simulated: true, cells: [{ score: 50, points: 1.5, marks: 3 }] } },
  ]);
  const key = Buffer.from(webhook.secret.replace("whsec_", ""), "base64");
  for (const { headers, body } of received) {
    const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
    expect(headers["webhook-signature"]).toBe(
      `v1,${createHmac("sha256", key).update(signed).digest("base64")}`,
    );
    expect(body).not.toContain("Quoting a question");
  }

  const { db } = arena.site.site;
  const kept = [
    await owner.get("/webhooks"),
    await db.webhook.findMany(),
    await db.auditEvent.findMany(),
    arena.site.logLines,
  ];
  expect(JSON.stringify(kept)).not.toContain(key.toString("base64"));
});

test("a failed delivery is sent again under the same id, with a public split's scores", async () => {
  const { run, received, deliveries } = await listening({
    events: ["run.completed"],
    reply: (count) => (count < 3 ? 503 : 200),
  });
  await run();
  await until(async () => (await deliveries())[0]?.status === "delivered");
  expect(await deliveries()).toMatchObject([{ event: "run.completed", tries: 3, result: "HTTP 200" }]);
  expect(new Set(received.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  expect(received[0].event.data.cells).toMatchObject([{ score: 50 }]);
});

test("a delivery is given up at its tenth try", async () => {
  const { webhook, deliveries } = await listening({ reply: () => 500 });
  await arena.site.site.db.webhookDelivery.create({
    data: { webhookId: webhook.id, event: "run.admitted", body: "{}", tries: 9, dueAt: new Date() },
  });
  await until(async () => (await deliveries())[0].result);
  expect(await deliveries()).toMatchObject([{ status: "failed", tries: 10, next_try_at: null }]);
});

test("a receiver that does not answer holds up neither its run nor another's deliveries", async () => {
  const answer = gate();
  const stuck = await listening({ reply: () => answer.passed.then(() => 200) });
  const other = await listening({ events: ["run.admitted"] });
  await stuck.owner.waitFor(await stuck.run());
  await until(() => stuck.received.length > 0);
  await other.run();
  await until(() => other.received.length > 0);
  expect((await stuck.deliveries()).map(({ status }) => status)).toEqual(["pending", "pending"]);
  answer.open();
  await until(async () => (await stuck.deliveries()).every(({ status }) => status === "delivered"));
});

test("nothing is said of a run on a private split, nor of a change that is rolled back", async () => {
  const secret = await listening({ visibility: "private", role: "maintainer" });
  await secret.owner.waitFor(await secret.run());
  expect(await secret.deliveries()).toEqual([]);

  const { run, deliveries } = await listening({ events: ["run.published"] });
  const id = await run();
  const undone = arena.site.site.db.$transaction(async (tx) => {
    await announceRun(tx, "run.published", id);
    throw new Error(`Undid ${await tx.webhookDelivery.count({ where: { runId: id } })}`);
  });
  await expect(undone).rejects.toThrow("Undid 1");
  expect(await deliveries()).toEqual([]);
});

test("a test ping reports only the status, follows no redirect, and is the owner's alone", async () => {
  const { owner, webhook, received } = await listening({ reply: (count) => (count === 1 ? 200 : 307) });
  const path = `/webhooks/${webhook.id}`;
  expect(await owner.post(`${path}/test`)).toMatchObject({
    event: "ping",
    status: "delivered",
    result: "HTTP 200",
  });
  expect(await owner.post(`${path}/test`)).toMatchObject({
    status: "failed",
    result: "HTTP 307: redirects are not followed.",
  });

  const rival = await arena.site.member("vendor", "Rival");
  expect((await rival.send("POST", `${path}/test`)).status).toBe(404);
  expect((await rival.send("DELETE", path)).status).toBe(404);
  expect(received.map(({ url }) => url)).toEqual(["/hook", "/hook"]);
  expect(await owner.delete(path)).toEqual({ webhooks: [] });
});

test("an address that is not allowed is refused when it is added, and again when it is called", async () => {
  const { owner, webhook, url, received } = await listening({});
  const unlisted = url.replace("127.0.0.1", "localhost");
  for (const bad of [unlisted, url.replace("//", "//user:password@"), "not a URL"]) {
    const reply = await owner.send("POST", "/webhooks", { url: bad });
    expect(reply).toMatchObject({ status: 422, body: { errors: [{ field: "url" }] } });
  }
  await arena.site.site.db.webhook.update({ where: { id: webhook.id }, data: { url: unlisted } });
  expect((await owner.post(`/webhooks/${webhook.id}/test`)).result).toContain("not a public address");
  expect(received).toEqual([]);
});
