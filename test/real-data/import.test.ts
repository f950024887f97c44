import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { splitPool } from "@/lib/operations/benchmarks/split-pool";
import { operatorContext } from "@/test/support/operator-context";
import { packWriters } from "@/test/support/pack-files";

const DATA = process.env.ARGUS_TEST_DATA;

describe.skipIf(!DATA)("ChemArgus", () => {
  const ctx = operatorContext();
  const { folder, file } = packWriters();
  const root = path.join(DATA ?? "", "chemargus");
  const dataset = () => readFileSync(path.join(root, "dev", "dataset.jsonl"), "utf8");

  test("imports with its known totals and its text unaltered", async () => {
    const report = await importPack(ctx, root, { benchmark: "chemargus" });
    expect(report.splits).toMatchObject([
      { name: "dev", problems: 36, subquestions: 157, marks: 504, figures: 272, runnable: true },
      { name: "test", problems: 8, subquestions: 21, marks: 87, runnable: false },
    ]);
    expect(report.warnings.filter((warning) => !warning.includes("oracle result"))).toEqual([
      expect.stringMatching(/^test: no rubrics/),
    ]);

    const stored = await ctx.db.questionSet.findFirstOrThrow({
      where: { split: { name: "dev" } },
      include: { problems: { orderBy: { position: "asc" } }, currentAnswerKey: true },
    });
    const rows = dataset().trim().split("\n").map(JSON.parse);
    expect(stored).toMatchObject({ figureCount: 128, missingImages: 0, missingDescriptions: 0 });
    expect(
      stored.problems.map(({ content }) => [content.header, content.subquestions.map((s) => s.text)]),
    ).toEqual(rows.map((row) => [row.header, row.subquestions.map((s) => s.text_open)]));
    expect(stored.currentAnswerKey.content.map(({ rubric }) => rubric)).toEqual(
      rows.flatMap((row) => row.subquestions.map(({ rubric }) => rubric)),
    );

    const resaved = file(Buffer.from(`\uFEFF${dataset().replaceAll("\n", "\r\n")}`, "utf16le"));
    expect((await importPack(ctx, resaved, { benchmark: "chemargus", split: "dev" })).changed).toBe(false);
  });

  test("its 44 problems divide with their 132 visible images shared evenly", async () => {
    const { splits } = await splitPool(ctx, root, { out: folder({}), dry_run: true });
    expect(splits).toMatchObject([11, 24, 9].map((problems) => ({ problems, images: 44 })));
  });
});
