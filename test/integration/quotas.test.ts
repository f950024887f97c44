import { expect, onTestFinished, test } from "vitest";
import { OPERATOR } from "@/lib/operations/context";
import { suspendOrganization } from "@/lib/operations/people/suspend-organization";
import { submitAfterPreflight } from "@/lib/operations/runs/submit-after-preflight";
import { submitRun } from "@/lib/operations/runs/submit-run";
import { startSimulator } from "@/simulator/start-simulator";
import { until } from "@/test/support/api-client";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { retrievalFiles } from "@/test/support/retrieval-files";
import { register, scriptedModel } from "@/test/support/scripted";

const arena = openArena();
const maintainer = () => arena.site.maintainer;
const ALL_CELLS = { modes: undefined, protocols: undefined };

async function vendorOn({ player = scriptedModel(1), limits = undefined, ...options } = {}) {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 2), visibility: "held_out", ...options });
  const organization = `Vendor of ${benchmark.slug}`;
  const vendor = await arena.site.member("vendor", organization);
  const model = await arena.endpoint(player, {}, vendor);
  const place = { benchmark: benchmark.slug, split: "main" };
  const setRule = (rule) =>
    maintainer().put("/limits/quotas", {
      cells_per_period: null,
      period_days: 7,
      cells_at_once: null,
      ...rule,
    });
  if (limits) await setRule({ ...place, ...limits });
  return {
    ...{ benchmark, organization, vendor, model, place, setRule },
    submit: (fields?) => benchmark.submit(model, fields, vendor),
    attempt: (fields?) => vendor.send("POST", "/runs", benchmark.request(model, fields)),
    quota: async () =>
      (await vendor.get("/quotas")).quotas.find((quota) => quota.benchmark === benchmark.slug),
  };
}

test("by default a vendor may have three full held-out runs at once, each a recorded commitment", async () => {
  const { submit, attempt, quota, vendor } = await vendorOn();
  const ids = [await submit(ALL_CELLS), await submit(ALL_CELLS), await submit(ALL_CELLS)];
  expect(await quota()).toMatchObject({ cells_used: 27, cells_left: 18, cells_unfinished: 27 });
  expect(await attempt()).toMatchObject({
    status: 429,
    body: { detail: expect.stringMatching(/27 at once/) },
  });
  expect((await vendor.get(`/runs/${ids[0]}`)).committed_at).toEqual(expect.any(String));

  const open = await vendorOn({ visibility: "public" });
  expect((await open.attempt()).body).toMatchObject({ status: "awaiting_admission", committed_at: null });
});

test.each([{ cells_per_period: 3 }, { cells_at_once: 3 }])(
  "submissions at the same instant cannot overrun %o",
  async (limits) => {
    const { attempt, quota } = await vendorOn({ limits });
    const replies = await Promise.all(Array.from({ length: 10 }, () => attempt()));
    expect(replies.map(({ status }) => status).sort()).toEqual([
      ...Array(3).fill(201),
      ...Array(7).fill(429),
    ]);
    expect(await quota()).toMatchObject({ cells_used: 3 });
  },
);

test("dropped cells and runs that were never admitted are given back, and the rest are not", async () => {
  const { submit, quota, vendor } = await vendorOn({ player: () => ({ fault: "unauthorized" }) });
  await maintainer().post(`/runs/${await submit()}/reject`, { reason: "Not this one." });
  await vendor.post(`/runs/${await submit()}/cancel`);
  expect(await quota()).toMatchObject({ cells_used: 0 });

  const id = await submit(ALL_CELLS);
  await maintainer().post(`/runs/${id}/admit`);
  await vendor.waitFor(id, "paused");
  await vendor.post(`/runs/${id}/cancel`);
  expect(await quota()).toMatchObject({ cells_used: 6, cells_unfinished: 0 });
});

test.each(["judge", "reader"])("a run given up for the %s's fault uses no quota", async (party) => {
  const { submit, quota, vendor } = await vendorOn({ [party]: () => ({ fault: "unauthorized" }) });
  const id = await submit({ modes: ["text_reader"] });
  await maintainer().post(`/runs/${id}/admit`);
  expect((await vendor.waitFor(id, "paused")).pauses).toMatchObject([{ party }]);
  expect(await quota()).toMatchObject({ cells_used: 1 });
  await vendor.post(`/runs/${id}/cancel`);
  expect(await quota()).toMatchObject({ cells_used: 0 });
});

test("the vendor's own retriever is no platform fault", async () => {
  const { submit, quota, vendor } = await vendorOn({ files: await retrievalFiles() });
  const retriever = await arena.retriever(() => ({ status: 401 }), vendor);
  const id = await submit({
    modes: ["retrieved"],
    protocols: undefined,
    retrieval: { endpoint: retriever.id },
  });
  await maintainer().post(`/runs/${id}/admit`);
  expect((await vendor.waitFor(id, "paused")).pauses).toMatchObject([{ party: "retriever" }]);
  await vendor.post(`/runs/${id}/cancel`);
  expect(await quota()).toMatchObject({ cells_used: 1 });
});

test("a run that a maintainer stopped is no platform fault", async () => {
  const { submit, quota, vendor } = await vendorOn({ player: () => ({ fault: "hang" }) });
  const id = await submit();
  await maintainer().post(`/runs/${id}/admit`);
  await maintainer().post(`/runs/${id}/pause`);
  await vendor.post(`/runs/${id}/cancel`);
  expect(await quota()).toMatchObject({ cells_used: 1 });
});

test("cells come back when their run leaves the period, and the refusal says when", async () => {
  const { submit, attempt } = await vendorOn({ limits: { cells_per_period: 1 } });
  const id = await submit();
  const backdate = (days) => {
    const createdAt = new Date(Date.now() - days * 86_400_000);
    return arena.site.site.db.run.update({ where: { id }, data: { createdAt } });
  };
  const { createdAt } = await backdate(6);
  const day = new Date(createdAt.getTime() + 7 * 86_400_000).toISOString().slice(0, 10);
  expect((await attempt()).body.detail).toContain(`wait until ${day}`);
  await backdate(8);
  expect((await attempt()).status).toBe(201);
});

test("the most specific rule applies, and maintainers have none", async () => {
  const { setRule, quota, place, organization, benchmark } = await vendorOn();
  const scopes = [{}, place, { organization: organization.toUpperCase() }, { organization, ...place }];
  for (const [index, scope] of scopes.entries()) {
    await setRule({ ...scope, cells_per_period: index });
    expect((await quota()).cells_per_period).toBe(index);
  }
  await setRule({ ...place, cells_per_period: 0, cells_at_once: 0 });
  await maintainer().waitFor(await benchmark.submit(await arena.endpoint(scriptedModel(1))));

  const left = [];
  for (const scope of scopes.toReversed()) {
    await maintainer().delete(`/limits/quotas?${new URLSearchParams(scope)}`);
    left.push((await quota()).cells_per_period);
  }
  expect(left).toEqual([2, 0, 0, 45]);
});

test("only maintainers set limits, and a bad rule is refused by field", async () => {
  const { vendor } = await vendorOn();
  const rule = { cells_per_period: 9, period_days: 7, cells_at_once: 9 };
  expect((await vendor.send("GET", "/limits")).status).toBe(403);
  expect((await vendor.send("PUT", "/limits/quotas", rule)).status).toBe(403);
  const faults = {
    organization: { organization: "Nobody" },
    benchmark: { split: "main" },
    period_days: { period_days: 0 },
  };
  for (const [field, change] of Object.entries(faults)) {
    const reply = await maintainer().send("PUT", "/limits/quotas", { ...rule, ...change });
    expect(reply).toMatchObject({ status: 422, body: { errors: [{ field }] } });
  }
});

test("the daily cap is stored, beside the judge calls made since midnight", async () => {
  const { db } = arena.site.site;
  await db.call.updateMany({ data: { at: new Date(new Date().setUTCHours(0, 0, 0, -1)) } });
  const { benchmark } = await vendorOn();
  await maintainer().waitFor(await benchmark.submit(await arena.endpoint(scriptedModel(1))));
  const stored = () => db.siteSetting.findUnique({ where: { key: "daily_judge_calls" } });
  expect(await maintainer().patch("/limits", { daily_judge_calls: 500 })).toMatchObject({
    daily_judge_calls: 500,
    judge_calls_today: 2,
  });
  expect((await stored()).value).toBe(500);
  await maintainer().patch("/limits", { daily_judge_calls: null });
  expect(await stored()).toBeNull();
});

test("suspending an organisation cancels its unfinished runs, aborts their calls and bars new ones", async () => {
  const { submit, vendor, model, benchmark } = await vendorOn({ player: () => ({ fault: "hang" }) });
  const [running, waiting] = [await submit(), await submit()];
  await maintainer().post(`/runs/${running}/admit`);
  const call = await until(() => model.requests()[0]);
  const { signal } = call;

  await suspendOrganization(maintainer().ctx, vendor.actor.organizationId, {
    suspended: true,
    reason: "Abuse.",
  });
  await until(() => signal.aborted);
  for (const id of [running, waiting])
    expect((await maintainer().get(`/runs/${id}`)).status).toBe("cancelled");
  // The vendor's context stands for a request that was let in just before the suspension.
  for (const actor of [vendor.actor, OPERATOR]) {
    await expect(submitRun({ ...vendor.ctx, actor }, benchmark.request(model))).rejects.toThrow("suspended");
  }
});

test("the form's submission needs the commitment, and stops for a refused key but not for advice", async () => {
  const { vendor, benchmark, quota } = await vendorOn();
  const locked = await startSimulator({
    models: { blind: scriptedModel(1) },
    apiKey: "right",
    blind: ["blind"],
  });
  onTestFinished(locked.close);
  const model = { id: await register(vendor, locked, "blind", { api_key: "wrong" }) };
  const path = `/endpoints/${model.id}`;
  const send = (committed) => submitAfterPreflight(vendor.ctx, benchmark.request(model), { committed });
  await expect(send(false)).rejects.toMatchObject({ errors: [{ field: "commitment" }] });
  expect((await vendor.get(path)).preflight).toBeNull();
  await expect(send(true)).rejects.toThrow(/Preflight failed.*key/);
  expect(await quota()).toMatchObject({ cells_used: 0 });

  await vendor.patch(path, { api_key: "right" });
  expect(await send(true)).toMatchObject({ status: "awaiting_admission" });
  const { preflight } = await vendor.patch(path, { name: "Renamed" });
  expect(preflight.checks.find(({ name }) => name === "vision").result).toMatch(/warn|fail/);
  expect((await vendor.patch(path, { api_key: "another" })).preflight).toBeNull();
});
