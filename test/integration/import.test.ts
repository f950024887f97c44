import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { importReportSchema } from "@/lib/operations/benchmarks/import-report";
import { storePack } from "@/lib/operations/benchmarks/store-pack";
import { withPack } from "@/lib/packs/with-pack";
import { operatorContext } from "@/test/support/operator-context";
import { jsonl, packWriters, png, problemRow, splitFiles, withoutRubrics } from "@/test/support/pack-files";

const ctx = operatorContext();
const { folder, file, zip } = packWriters();

const rows = (edit: (rows) => unknown = () => {}) => {
  const made = [problemRow("A"), problemRow("B")];
  edit(made);
  return made;
};
const whole = async (made = rows()) => folder(await splitFiles(made));
const release = async () => ({
  ...(await splitFiles([problemRow("A")], "dev/")),
  ...(await splitFiles([problemRow("B")], "test/")),
  ...(await splitFiles([problemRow("C")], "private/")),
});
const into = async (benchmark, path, more = {}) => {
  const report = importReportSchema.parse(await importPack(ctx, await path, { benchmark, ...more }));
  return { ...report, ...report.splits[0] };
};
const versions = ({ questions: q, answer_key: k }) => `${q.change} ${q.version}, ${k?.change} ${k?.version}`;
const current = (slug) =>
  ctx.db.questionSet.findFirstOrThrow({
    where: { currentOf: { benchmark: { slug } } },
    include: { problems: { orderBy: { position: "asc" } }, currentAnswerKey: true, writtenResults: true },
  });

/** Every row with the transaction that last wrote it. */
async function everything() {
  const tables = "Benchmark Split QuestionSet Problem AnswerKey SubquestionTags Image AuditEvent".split(" ");
  const selects = tables.map((table) => `SELECT xmin::text || t::text AS row FROM "${table}" t`);
  return (await ctx.pool.query(`${selects.join(" UNION ALL ")} ORDER BY 1`)).rows;
}

test("a dry run reports what the import then stores, and the same again changes nothing", async () => {
  const files = await release();
  const dry = await importPack(ctx, folder(files), { benchmark: "chemargus", dry_run: true });
  expect(await everything()).toEqual([]);
  const report = await importPack(ctx, folder(files), { benchmark: "chemargus" });
  expect(report).toEqual({ ...dry, dry_run: false });
  const counts = { problems: 1, subquestions: 2, marks: 3.5, figures: 2, runnable: true };
  expect(report).toMatchObject({
    title: "ChemArgus",
    warnings: [],
    splits: [
      { name: "dev", visibility: "public", ...counts },
      { name: "test", visibility: "held_out", ...counts },
      { name: "private", visibility: "private", ...counts },
    ],
  });

  const before = await everything();
  expect((await into("chemargus", zip(files))).changed).toBe(false);
  expect(await everything()).toEqual(before);
  expect(await ctx.db.auditEvent.count()).toBe(1);
});

test("questions are stored apart from the answer key, and images under their hash", async () => {
  await into("stored", whole());
  const { problems, currentAnswerKey, ...counts } = await current("stored");
  const bytes = await png("blue");
  const hash = createHash("sha256").update(bytes).digest("hex");
  expect(counts).toMatchObject({ problemCount: 2, subquestionCount: 4, marks: 7, figureCount: 2 });
  expect(problems[0].content).toEqual({
    id: "A",
    header: "Salt A dissolves with ΔH > 0.",
    figures: [{ file: "A-header.png", description: "A beaker.", image: hash }],
    subquestions: [
      { id: "A-1", text: "Does the water warm or cool?", figures: [], fullMark: 1 },
      { id: "A-2", text: "Draw the solvent.", figures: [], fullMark: 2.5 },
    ],
  });
  expect(currentAnswerKey.content.map(({ subId }) => subId)).toEqual(["A-1", "A-2", "B-1", "B-2"]);
  const image = await ctx.db.image.findUniqueOrThrow({ where: { hash } });
  expect([Buffer.from(image.bytes), image.mediaType, image.width]).toEqual([bytes, "image/png", 8]);
});

test("questions and answer key have versions of their own, and earlier ones come back", async () => {
  const rubric = rows(([a]) => (a.subquestions[0].rubric = ["Cooler (1 point)"]));
  const header = rows(([a]) => (a.header = "Reworded."));
  const steps = [];
  for (const made of [rows(), rubric, header, rows()])
    steps.push(versions(await into("versions", whole(made))));
  expect(steps).toEqual(["new 1, new 1", "unchanged 1, new 2", "new 2, new 1", "restored 1, restored 1"]);
  expect(await current("versions")).toMatchObject({ version: 1, currentAnswerKey: { version: 1 } });
});

test("the public release, imported over the full one, keeps the answer key", async () => {
  await into("public", whole());
  const report = await into("public", whole(rows().map(withoutRubrics)));
  expect(report).toMatchObject({ changed: false, runnable: true });
  expect(report.warnings).toEqual([expect.stringMatching(/kept the answer key of 4 subquestions/)]);
});

test("a bare dataset brings rubrics to a split that has its images", async () => {
  const first = await into("bare", whole(rows().map(withoutRubrics)));
  expect(first).toMatchObject({ runnable: false, warnings: [expect.stringMatching(/no rubrics/)] });
  const report = await into("bare", file(jsonl(rows())));
  expect([versions(report), report.runnable]).toEqual(["unchanged 1, new 1", true]);
  expect(report.warnings).toEqual([
    expect.stringMatching(/kept 2 images/),
    expect.stringMatching(/2 missing rubric images/),
  ]);
  await into("bare", whole());
  expect((await into("bare", file(jsonl(rows())))).changed).toBe(false);
});

test("images that come after the rubrics add modes and keep the rubrics", async () => {
  const first = await into("late", file(jsonl(rows())));
  expect(first).toMatchObject({ modes: ["text"], runnable: true });
  expect(first.warnings[0]).toBe(
    "main: 2 missing images, so it runs only in text: A-header.png, B-header.png.",
  );
  const report = await into("late", whole(rows().map(withoutRubrics)));
  expect([versions(report), report.modes]).toEqual(["new 2, new 1", ["multimodal", "text", "text_reader"]]);
});

test("a changed question never inherits a rubric, and a split with one missing cannot run", async () => {
  await into("partial", whole());
  const changed = rows(([, b]) => (b.subquestions[0].text_open = "Is the reverse endothermic?"));
  const report = await into("partial", whole(changed.map(withoutRubrics)));
  expect(report).toMatchObject({ runnable: false, answer_key: null });
  expect(report.warnings).toEqual([expect.stringMatching(/no rubric for 1 subquestion,.*: B-1\.$/)]);
  expect((await current("partial")).currentAnswerKey).toBeNull();
  expect(versions(await into("partial", whole(rows().map(withoutRubrics))))).toBe("restored 1, unchanged 1");
});

test("tags are outside versions, and a maintainer's are left alone", async () => {
  await into("tags", whole());
  const where = { split: { benchmark: { slug: "tags" } } };
  await ctx.db.subquestionTags.updateMany({
    where: { ...where, subId: "A-1" },
    data: { tags: ["x"], edited: true },
  });
  const retagged = await whole(rows(([a]) => a.subquestions.forEach((sub) => (sub.tags = ["9.9"]))));
  expect((await into("tags", retagged)).changes).toEqual(["tags"]);
  expect((await into("tags", retagged)).changed).toBe(false);
  const stored = await ctx.db.subquestionTags.findMany({ where, orderBy: { subId: "asc" } });
  expect(stored.map(({ tags }) => tags)).toEqual([["x"], ["9.9"], ["1.1"], ["2.4"]]);
});

test("written oracle results settle a doubt, and follow unchanged subquestions", async () => {
  const label = ([a]) => (a.subquestions[1].rubric = ["Structure: (2.5 points)"]);
  expect((await into("written", whole(rows(label)))).warnings).toEqual([
    "main: the oracle result of A-2 is empty: only a label is left.",
  ]);
  const { id: questionSetId } = await current("written");
  const data = ["A-1", "A-2"].map((subId) => ({ questionSetId, subId, text: `Result ${subId}` }));
  await ctx.db.writtenOracleResult.createMany({ data });

  const changed = rows(label);
  changed[0].subquestions[0].text_open = "Why?";
  expect((await into("written", whole(changed))).warnings).toEqual([
    expect.stringMatching(/changed: A-1\.$/),
  ]);
  expect((await current("written")).writtenResults).toMatchObject([{ subId: "A-2", text: "Result A-2" }]);
  await into("written", whole(rows(label)));
  expect((await current("written")).writtenResults).toHaveLength(2);
});

test("visibility changes only when asked, and never opens several splits at once", async () => {
  const root = folder(await release());
  const seen = async (more) => (await into("seen", root, more)).splits.map(({ visibility }) => visibility);
  await expect(seen({ visibility: "public" })).rejects.toThrow(/expose test \(held_out\) and private/);
  await expect(seen({ visibility: "held_out" })).rejects.toThrow(/expose private/);
  expect(await seen({ visibility: "private" })).toEqual(["private", "private", "private"]);
  expect(await seen({ visibility: "public", split: "test" })).toEqual(["public"]);
  expect(await seen({})).toEqual(["private", "public", "private"]);
});

test("imports at the same moment take turns", async () => {
  const packs = await Promise.all([whole(), whole(), whole(rows(([a]) => (a.header = "Other.")))]);
  const reports = await Promise.all(packs.map((path) => into("race", path)));
  expect(reports.filter(({ changes }) => changes.includes("created"))).toHaveLength(1);
  const sets = await ctx.db.questionSet.findMany({ where: { split: { benchmark: { slug: "race" } } } });
  expect(sets.map(({ version }) => version).sort()).toEqual([1, 2]);
});

test("a fault in one split, or a failure at the last write, stores no split", async () => {
  const before = await everything();
  const files = await release();
  const broken = {
    ...files,
    "dev/tasks/A/images/A-header.png": await png("teal"),
    "private/dataset.jsonl": "{",
  };
  await expect(into("atomic", folder(broken))).rejects.toMatchObject({ code: "invalid" });
  // The audit row comes last, and cannot name a user who does not exist.
  const ghost = { ...ctx, actor: { kind: "member", role: "maintainer", userId: "nobody" } };
  await expect(importPack(ghost, folder(files), { benchmark: "atomic" })).rejects.toThrow(/Foreign key/);
  expect(await everything()).toEqual(before);
});

test("only a maintainer imports, and the example never replaces a real benchmark", async () => {
  const as = (actor) => importPack({ ...ctx, actor }, "absent", { benchmark: "denied" });
  await expect(as({ kind: "visitor" })).rejects.toMatchObject({ code: "unauthenticated" });
  await expect(as({ kind: "member", role: "vendor" })).rejects.toMatchObject({ code: "forbidden" });
  await expect(into("Not a slug", whole())).rejects.toMatchObject({ errors: [{ field: "benchmark" }] });
  await into("real", whole());
  const example = importPack(ctx, await whole(), { benchmark: "real" }, { example: true });
  await expect(example).rejects.toMatchObject({ code: "conflict" });
});

test("a format's frame and corpus are versioned with its questions", async () => {
  const store = async (text) =>
    withPack(file(jsonl(rows())), {}, (pack) => {
      const documents = [{ id: "t1", title: "Salts", text, image: null }];
      const splits = [{ ...pack.splits[0], frame: { text_limit: 900 }, documents }];
      return storePack(ctx, { ...pack, kind: "retrieval", splits }, { benchmark: "corpus", example: false });
    });
  await store("One.");
  await store("Two.");
  const { id, frame, version } = await current("corpus");
  expect([frame, version]).toEqual([{ text_limit: 900, corpus: expect.stringMatching(/^\w{16}$/) }, 2]);
  expect(await ctx.db.document.findMany({ where: { questionSetId: id } })).toMatchObject([
    { textHash: "Two." },
  ]);
  await expect(into("corpus", whole())).rejects.toThrow(/is a retrieval benchmark/);
});
