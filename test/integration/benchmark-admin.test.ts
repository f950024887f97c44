import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encode } from "next-auth/jwt";
import { describe, expect, test, vi } from "vitest";
import { createSecrets } from "@/lib/platform/secrets";
import { until } from "@/test/support/api-client";
import { openArena, stepwiseRow, stepwiseRows } from "@/test/support/arena";
import { jsonl, problemRow, splitFiles, zipBytes } from "@/test/support/pack-files";
import { scriptedModel } from "@/test/support/scripted";
import { TEST_SECRET } from "@/test/support/site";

const PREVIOUS = "the secret before this one";
const arena = openArena({ environment: { ARGUS_PREVIOUS_SECRET: PREVIOUS } });
const api = () => arena.site.maintainer;
const faultOf = ({ status, body }) => [status, ...body.errors.map(({ field }) => field)];
const bearer = (client = api()) => ({ authorization: `Bearer ${client.token}` });
const importsUrl = (target) => `${arena.site.url}/api/v1/benchmarks/${target.replace(/\?|$/, "/imports?")}`;

/** `target` is a slug, with any query. */
async function upload(target, body, headers = bearer()) {
  const reply = await fetch(importsUrl(target), { method: "POST", body, headers });
  const lines = (await reply.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { status: reply.status, body: lines.at(-1), lines };
}

describe("an upload", () => {
  test("a dry run stores nothing, and reports what the import then stores", async () => {
    const zip = await zipBytes(await splitFiles([problemRow("A"), problemRow("B")], "release/test/"));
    const { db } = arena.site.site;
    const stored = () => Promise.all([db.benchmark.count(), db.image.count(), db.auditEvent.count()]);
    const before = await stored();
    const checked = await upload("zipped?dry_run=true", zip);
    expect(checked.body.splits).toMatchObject([
      { name: "test", visibility: "held_out", problems: 2, subquestions: 4, marks: 7, figures: 4 },
    ]);
    expect(await stored()).toEqual(before);

    const { lines } = await upload("zipped", zip, { ...bearer(), accept: "application/x-ndjson" });
    expect(lines[0]).toEqual({ progress: { stage: "reading_images", done: 2, total: 4 } });
    expect(lines.at(-1)).toEqual({ result: { ...checked.body, dry_run: false } });
    expect((await upload("zipped", zip)).body.changed).toBe(false);
  });

  test("bad input is refused by name, with or without progress", async () => {
    const good = jsonl([problemRow("A")]);
    expect(faultOf(await upload("bad?name=mine.jsonl", `${good}{"problem_id":`))).toEqual([
      422,
      "mine.jsonl:2",
    ]);
    expect(faultOf(await upload("bad?name=p.zip", "PK, and no zip"))).toEqual([422, "p.zip"]);
    expect(faultOf(await upload("bad", ""))).toEqual([422, "upload"]);
    expect(faultOf(await upload("Bad Name", good))).toEqual([422, "benchmark"]);
    expect(faultOf(await upload("bad?dry_run=perhaps", good))).toEqual([422, "dry_run"]);
    expect(faultOf(await upload("bad?dryrun=true", good))).toEqual([422, "dryrun"]);

    const damaged = { ...(await splitFiles([problemRow("A")])), "tasks/A/images/A-header.png": "no image" };
    const streamed = await upload("bad", await zipBytes(damaged), {
      ...bearer(),
      accept: "application/x-ndjson",
    });
    expect(streamed.body.problem).toMatchObject({
      status: 422,
      errors: [{ field: "tasks/A/images/A-header.png" }],
    });
    expect((await api().send("GET", "/benchmarks/bad/settings")).status).toBe(404);
  });

  test("one that is too large is refused unread, and one that is cut off leaves no file", async ({
    onTestFinished,
  }) => {
    const scratch = mkdtempSync(join(tmpdir(), "argus-uploads-"));
    vi.stubEnv("TMPDIR", scratch);
    onTestFinished(() => (vi.unstubAllEnvs(), rmSync(scratch, { recursive: true })));
    function begin(length) {
      const sending = httpRequest(importsUrl("cut"), {
        method: "POST",
        headers: { ...bearer(), "content-length": length },
      });
      sending.on("error", () => undefined).write(jsonl([problemRow("A")]));
      onTestFinished(() => void sending.destroy());
      return sending;
    }
    const huge = await new Promise((resolve) => begin(3 * 2 ** 30).on("response", resolve));
    expect(huge.statusCode).toBe(413);

    const cut = begin(2 ** 20);
    await until(() => readdirSync(scratch).length === 1);
    cut.destroy();
    await until(() => readdirSync(scratch).length === 0);
    expect((await api().send("GET", "/benchmarks/cut/settings")).status).toBe(404);
  });

  test("a session works only from the site's own pages, and only for a maintainer", async () => {
    const vendor = await arena.site.member("vendor", "Uploader");
    async function cookie({ actor: { userId, organizationId } }, root = TEST_SECRET) {
      const secret = createSecrets(root).sessionSecrets;
      const token = await encode({
        token: { userId, organizationId, epoch: 0 },
        secret,
        salt: "argus.session",
      });
      return `argus.session=${token}`;
    }
    const status = async (headers) =>
      (await upload("guarded?dry_run=true", jsonl([problemRow("A")]), headers)).status;
    const origin = arena.site.url;
    const own = await cookie(api());
    expect({
      own: await status({ cookie: own, origin }),
      beforeRotation: await status({ cookie: await cookie(api(), PREVIOUS), origin }),
      otherSecret: await status({ cookie: await cookie(api(), "some other site's secret"), origin }),
      otherSite: await status({ cookie: own, origin: "https://elsewhere.example" }),
      otherPort: await status({ cookie: own, origin: "http://127.0.0.1:1" }),
      sandboxed: await status({ cookie: own, origin: "null" }),
      noOrigin: await status({ cookie: own }),
      vendorsCookie: await status({ cookie: await cookie(vendor), origin }),
      vendorsToken: await status(bearer(vendor)),
      visitor: await status({ origin }),
    }).toEqual({
      ...{ own: 200, beforeRotation: 200, otherSecret: 401, visitor: 401 },
      ...{
        otherSite: 403,
        otherPort: 403,
        sandboxed: 403,
        noOrigin: 403,
        vendorsCookie: 403,
        vendorsToken: 403,
      },
    });
    const elsewhere = await fetch(`${origin}/api/v1/inbox`, { headers: { cookie: own, origin } });
    expect(elsewhere.status).toBe(401);
  });
});

test("a written oracle result is what the next run is sent, and stays out of the audit log", async () => {
  const row = stepwiseRow("P1");
  row.subquestions[0].rubric = ["Major product: (1 point)"];
  const benchmark = await arena.benchmark({ rows: [row] });
  const path = `/benchmarks/${benchmark.slug}/splits/main/oracle-results`;
  const states = async () => (await api().get(path)).results.map(({ state }) => state);
  expect(await states()).toEqual(["missing", "sound"]);

  const change = { sub_id: "P1-1", text: "Major product: CCO" };
  for (const [fault, expected] of [
    [{ sub_id: "P1-3" }, [422, "sub_id"]],
    [{ sub_id: "P9-1" }, [422, "sub_id"]],
    [{ text: " " }, [422, "text"]],
    [{ questions_version: 7 }, [409]],
  ]) {
    expect(faultOf(await api().send("PATCH", path, { ...change, ...fault }))).toEqual(expected);
  }
  await api().patch(path, change);
  expect(await states()).toEqual(["written", "sound"]);
  const model = await arena.endpoint(scriptedModel(1));
  const run = await api().waitFor(await benchmark.submit(model, { protocols: ["oracle_scaffolded"] }));
  expect(run.missing_oracle_results).toBe(0);
  expect(model.requests()[1].messages.at(-1).text).toContain("Major product: CCO");
  expect(JSON.stringify(await api().get("/audit"))).not.toContain("CCO");

  await api().patch(path, { ...change, text: null });
  expect(await states()).toEqual(["missing", "sound"]);
});

test("tags are named and assigned, and an import keeps both", async () => {
  const file = jsonl([problemRow("A"), problemRow("B")]);
  await upload("tagged", file);
  const [names, assigned] = ["/benchmarks/tagged/tags", "/benchmarks/tagged/splits/main/tags"];
  await api().patch(names, { names: { "2.4": "Solvents", "1.1": "Heat" } });
  await api().patch(names, { names: { "1.1": null } });
  await api().patch(assigned, { tags: { "A-1": ["2.10", "2.4", "2.10"] } });
  expect(faultOf(await api().send("PATCH", assigned, { tags: { "B-1": [], "C-1": ["x"] } }))).toEqual([
    422,
    "tags.C-1",
  ]);

  expect((await upload("tagged", file)).body.changed).toBe(false);
  expect((await api().get(names)).tags).toEqual([
    { tag: "1.1", name: null, subquestions: 1 },
    { tag: "2.4", name: "Solvents", subquestions: 3 },
    { tag: "2.10", name: null, subquestions: 1 },
  ]);
});

test("a closed split refuses vendors, and its deadline applies to the next run", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1), visibility: "held_out" });
  const vendor = await arena.site.member("vendor", "Latecomer");
  const model = await arena.endpoint(scriptedModel(1), {}, vendor);
  const path = `/benchmarks/${benchmark.slug}/splits/main`;
  expect(faultOf(await api().send("PATCH", path, { deadline_hours: 0 }))).toEqual([422, "deadline_hours"]);
  await api().patch(path, { open: false, deadline_hours: 1.5 });
  expect((await vendor.send("POST", "/runs", benchmark.request(model))).status).toBe(409);

  await api().patch(path, { open: true });
  await api().patch(`/benchmarks/${benchmark.slug}/settings`, { title: "Renamed" });
  const id = await benchmark.submit(model, {}, vendor);
  await api().post(`/runs/${id}/admit`);
  const run = await vendor.waitFor(id);
  expect([Date.parse(run.deadline_at) - Date.parse(run.started_at), run.benchmark_title]).toEqual([
    5_400_000,
    "Renamed",
  ]);
});

test("the default board is one that visitors can see", async () => {
  const file = jsonl([problemRow("A")]);
  for (const target of ["front?split=dev", "front?split=private", "back?split=private"])
    await upload(target, file);
  const choose = (board) => api().send("PUT", "/default-board", board);
  expect(faultOf(await choose({ benchmark: "back" }))).toEqual([422, "benchmark"]);
  expect(faultOf(await choose({ benchmark: "front", split: "private" }))).toEqual([422, "split"]);
  await choose({ benchmark: "front", mode: "text" });
  expect(await api().get("/default-board")).toEqual({ board: { benchmark: "front", mode: "text" } });
  await api().delete("/default-board");
  expect(await api().get("/default-board")).toEqual({ board: null });
});
