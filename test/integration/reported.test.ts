import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { getHomeBoard } from "@/lib/operations/boards/get-home-board";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { packWriters, splitFiles } from "@/test/support/pack-files";

const arena = openArena({ workers: 0 });
const packs = packWriters();
const BOARD = "/benchmarks/chemargus/leaderboard";
const TABLE =
  "model,input,full_problem,sequential_carry,IPhO / 30\nSmall,text,10,12.5,3\nLarge,text,40,,29.75\n";

async function upload(slug, body, query = "title=Pilot&credit=A+paper", token = arena.site.maintainer.token) {
  const reply = await fetch(`${arena.site.url}/api/v1/benchmarks/${slug}/reported?${query}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "text/csv" },
    body,
  });
  return { status: reply.status, body: await reply.json() };
}

test("ChemArgus's table is there before and after a pack is imported under its slug", async () => {
  const { visitor, operator } = arena.site;
  expect(await getHomeBoard(visitor.ctx)).toEqual({ slug: "chemargus", choice: {}, firstRun: true });
  const before = await visitor.get(BOARD);
  expect(before).toMatchObject({ title: "ChemArgus", split: null, entries: [] });
  expect(before.reported).toHaveLength(25);
  const [first] = before.reported;
  expect(first).toMatchObject({
    name: "Claude Opus 5",
    mode: "multimodal",
    score: 53.8,
    ci: null,
    reported: true,
  });
  expect(first).not.toHaveProperty("rank");
  expect(Object.fromEntries(first.gaps.map(({ name, value }) => [name, value]))).toEqual({
    integration: 5.6,
    propagation: 5.5,
    local_reasoning: 35.1,
    vision: 7.7,
  });

  await importPack(operator, packs.folder(await splitFiles(stepwiseRows(1))), { benchmark: "chemargus" });
  expect(await visitor.get(BOARD)).toMatchObject({ split: "main", entries: [], reported: before.reported });
  const csv = await visitor.send("GET", `${BOARD}?mode=text_reader&protocol=oracle_scaffolded&format=csv`);
  const rows = parse(csv.text, { columns: true });
  expect(rows).toHaveLength(9);
  expect(rows[0]).toMatchObject({
    name: "Claude Opus 5",
    result: "reported",
    score: "54.7",
    reader_gap: "7",
  });
});

test("a shipped table can be hidden and shown, but not deleted", async () => {
  const { visitor, maintainer } = arena.site;
  expect((await maintainer.send("DELETE", "/reported/chemargus-2026-09")).status).toBe(409);
  await maintainer.patch("/reported/chemargus-2026-09", { hidden: true });
  expect((await visitor.send("GET", BOARD)).text).not.toContain("Claude");
  await maintainer.patch("/reported/chemargus-2026-09", { hidden: false });
  expect((await visitor.get(BOARD)).reported).toHaveLength(25);
});

test("a maintainer imports, replaces and deletes a table", async () => {
  const { visitor, maintainer } = arena.site;
  const { slug } = await arena.benchmark();
  const reported = async () => (await visitor.get(`/benchmarks/${slug}/leaderboard`)).reported;
  const { status, body } = await upload(slug, TABLE);
  expect([status, body.rows, body.replaced]).toEqual([201, 2, false]);
  expect(await reported()).toMatchObject([
    { name: "Large", score: 40, gaps: [], contests: [{ id: "IPhO", points: 29.75, marks: 30 }] },
    { name: "Small", gaps: [{ name: "integration", value: 2.5 }], source: { credit: "A paper" } },
  ]);

  const refused = await upload(slug, TABLE.replace("40", "140").replace("text", "audio"));
  expect(refused.status).toBe(422);
  expect(refused.body.errors.map(({ field }) => field)).toEqual(["line 2: input", "line 3: full_problem"]);
  expect(await reported()).toHaveLength(2);

  const again = await upload(slug, "model,full_problem\nOther,5\n", "title=Pilot&credit=A+paper&mode=text");
  expect(again.body).toMatchObject({ id: body.id, replaced: true });
  expect(await reported()).toMatchObject([{ name: "Other" }]);
  await maintainer.delete(`/reported/${body.id}`);
  expect(await reported()).toEqual([]);
});

test("an import needs a maintainer, a known benchmark and a source that is a web address", async () => {
  const vendor = await arena.site.member("vendor", "Vendor");
  expect((await upload("chemargus", TABLE, undefined, vendor.token)).status).toBe(403);
  expect((await vendor.send("PATCH", "/reported/chemargus-2026-09", { hidden: true })).status).toBe(403);
  expect((await upload("unknown", TABLE)).status).toBe(404);
  const { body } = await upload("chemargus", TABLE, "title=T&url=javascript:alert(1)");
  expect(body.errors.map(({ field }) => field)).toEqual(["credit", "url"]);
});
