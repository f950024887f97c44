import { expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { operatorContext } from "@/test/support/operator-context";
import { jsonl, packWriters, png } from "@/test/support/pack-files";
import { corpusRows, questionRow, questionRows, retrievalFiles } from "@/test/support/retrieval-files";

const ctx = operatorContext();
const { folder, zip } = packWriters();
const without = (files, name) => Object.fromEntries(Object.entries(files).filter(([path]) => path !== name));

test("reports every fault with its place, and stores nothing", async () => {
  const questions = [
    questionRow(1, { gold_evidence: ["t1", "lost"] }),
    questionRow(1),
    questionRow(3, { path: "sideways", hops: 0 }),
    questionRow(4, { gold_evidence: [] }),
  ];
  const error = await importPack(ctx, folder(await retrievalFiles({ questions })), {
    benchmark: "faulty",
  }).catch((thrown) => thrown);
  expect(error.errors.map(({ field }) => field)).toEqual(
    ["1: gold_evidence", "2: id", "3: path", "3: hops", "4: gold_evidence"].map(
      (place) => `questions.jsonl:${place}`,
    ),
  );
  expect(error.message).toContain("lost, of question q1, is not in the corpus");
  expect([await ctx.db.benchmark.count({ where: { slug: "faulty" } }), await ctx.db.passage.count()]).toEqual(
    [0, 0],
  );
});

test("warns of evidence that does not fit its path, and makes missing atoms once", async () => {
  const questions = [
    questionRow(1, { path: "image_set" }),
    questionRow(2, { atoms: undefined, answer: "St. Louis, Missouri; the Gateway Arch" }),
  ];
  const pack = folder(await retrievalFiles({ questions }), "any-name");
  const report = await importPack(ctx, pack, { benchmark: "doubts" });
  expect(report.splits).toMatchObject([{ name: "main", problems: 2, marks: 2, figures: 6, runnable: true }]);
  expect(report.warnings).toEqual([
    expect.stringMatching(/does not fit the path image_set, which needs at least 2 images: q1\.$/),
    expect.stringMatching(/with no atoms.*: q2\.$/),
  ]);
  const key = await ctx.db.answerKey.findFirstOrThrow({
    where: { questionSet: { split: { benchmark: { slug: "doubts" } } } },
  });
  expect(key.content[1].rubric).toEqual(["St. Louis, Missouri", "the Gateway Arch"]);
  expect((await importPack(ctx, pack, { benchmark: "doubts" })).changed).toBe(false);
});

test("a missing image disables the modes that send images, and one that was imported before is kept", async () => {
  const files = await retrievalFiles();
  const lacking = folder(without(files, "images/red.png"));
  const first = await importPack(ctx, lacking, { benchmark: "images" });
  expect(first.splits[0]).toMatchObject({ runnable: true, modes: ["closed_book", "gold_text"] });
  expect(first.warnings[0]).toContain("images/red.png");
  await importPack(ctx, folder(files), { benchmark: "images" });
  expect((await importPack(ctx, lacking, { benchmark: "images" })).changed).toBe(false);
});

test("split folders share a corpus, which is streamed from a zip with progress and true line numbers", async () => {
  const long = Array.from({ length: 300 }, (_, at) => ({
    id: `long${at}`,
    kind: "text",
    title: "Long",
    text: `${at} ${"é".repeat(5000)}`,
  }));
  const hidden = questionRows(2).map(({ id, question, path, hops }) => ({
    id: `hidden-${id}`,
    question,
    path,
    hops,
  }));
  const files = {
    ...without(await retrievalFiles({ corpus: [...corpusRows(), ...long] }), "questions.jsonl"),
    "dev/questions.jsonl": jsonl(questionRows(2)),
    "test/questions.jsonl": jsonl(hidden),
  };
  const stages = [];
  const report = await importPack(
    ctx,
    await zip(files),
    { benchmark: "splits" },
    { onProgress: ({ stage }) => stages.push(stage) },
  );
  expect(report.splits).toMatchObject([
    { name: "dev", visibility: "public", runnable: true },
    { name: "test", visibility: "held_out", runnable: false },
  ]);
  expect(stages.filter((stage) => stage === "reading_texts").length).toBeGreaterThan(1);
  const stored = await ctx.db.passage.findMany({ where: { text: { endsWith: "é" } } });
  expect(stored.map(({ text }) => text).sort()).toEqual(long.map(({ text }) => text).sort());

  const broken = folder({
    ...files,
    "corpus.jsonl": `${files["corpus.jsonl"]}{"id": "t1", "kind": "text"}\n`,
  });
  await expect(importPack(ctx, broken, { benchmark: "splits" })).rejects.toMatchObject({
    errors: [{ field: "corpus.jsonl:319: id" }, { field: "corpus.jsonl:319: text" }],
  });
});

test("a corpus gets a new id when only an image changes", async () => {
  const files = await retrievalFiles();
  await importPack(ctx, folder(files), { benchmark: "redrawn" });
  await importPack(ctx, folder({ ...files, "images/red.png": await png("orange") }), {
    benchmark: "redrawn",
  });
  const sets = await ctx.db.questionSet.findMany({ where: { split: { benchmark: { slug: "redrawn" } } } });
  expect(new Set(sets.map(({ frame }) => frame.corpus)).size).toBe(2);
});
