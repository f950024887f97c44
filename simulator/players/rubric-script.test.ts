import initRDKit from "@rdkit/rdkit";
import katex from "katex";
import "katex/contrib/mhchem";
import { describe, expect, test } from "vitest";
import { oracleResult } from "@/lib/core/oracle-result";
import { visibleFigures } from "@/lib/core/problem";
import { withPack } from "@/lib/packs/with-pack";
import { CHEMISTRY_DIR, exampleSplit } from "@/test/support/example-pack";
import { readRubricScript } from "./rubric-script";

const script = await readRubricScript(CHEMISTRY_DIR);
const splits = ["dev", "test"].map(exampleSplit);
const problems = splits.flatMap((split) => split.problems);
const keys = splits.flatMap((split) => split.keys);
const rdkit = await initRDKit();

function structures(text: string) {
  return (text.match(/(?<=\s')[^' ]+(?=')/g) ?? []).map((smiles) => {
    const molecule = rdkit.get_mol(smiles)!;
    const tags: { CIP_atoms: [number, string][] } = JSON.parse(molecule.get_stereo_tags());
    const found = { smiles: molecule.get_smiles(), centres: tags.CIP_atoms.map(([, label]) => label) };
    molecule.delete();
    return found;
  });
}

describe("the example chemistry pack", () => {
  test("has the totals in its README", () => {
    const totals = splits.map(({ problems, keys }) => [
      problems.length,
      keys.length,
      problems.flatMap((problem) => problem.subquestions).reduce((sum, part) => sum + part.fullMark, 0),
      problems.filter((problem) => visibleFigures(problem).length > 0).length,
    ]);
    expect(totals).toEqual([
      [10, 35, 96, 8],
      [8, 29, 72, 7],
    ]);
  });

  test("has a script for exactly its subquestions and visible figures", () => {
    expect([...script.points.keys()]).toEqual(keys.map((key) => key.subId));
    expect([...script.figures.keys()]).toEqual(problems.flatMap(visibleFigures).map(({ file }) => file));
  });

  test("states on each rubric line the marks that the script awards for it", () => {
    for (const { subId, rubric } of keys) {
      const stated = rubric.flatMap((line, at) =>
        [...line.matchAll(/\(([\d.]+) points?\)/g)].map(([, marks]) => [at + 1, Number(marks)]),
      );
      const points = script.points.get(subId)!;
      expect(
        points.map(({ line, marks }) => [line, marks]),
        subId,
      ).toEqual(stated);
      for (const { slip } of points) {
        if (slip) expect(rubric[slip.line - 1]).toContain(`Deduct ${slip.deduction} points`);
      }
    }
  });

  test("has the rubric's structure in each right answer, and another in each wrong one", () => {
    const compared = keys.flatMap(({ subId, rubric }) =>
      script.points.get(subId)!.flatMap((point) =>
        structures(rubric[point.line - 1]!).map((expected) => {
          expect(structures(point.right)[0]!.smiles, subId).toBe(expected.smiles);
          expect(structures(point.wrong)[0]!.smiles, subId).not.toBe(expected.smiles);
          return subId;
        }),
      ),
    );
    expect(compared).toHaveLength(18);
  });

  test.each([
    ["Example-01-T2-1", "(S)"],
    ["Example-01-T2-2", "(R)(R)"],
    ["Example-01-T3-2", "(R)(S)"],
    ["Example-02-T1-3", "(R)"],
    ["Example-02-T2-3", "(S)"],
    ["Example-02-T8-3", "(S)(S)"],
  ])("gives %s the configuration that its words name", (subId, labels) => {
    const { rubric } = keys.find((key) => key.subId === subId)!;
    expect(
      structures(rubric.join(" "))
        .flatMap(({ centres }) => centres)
        .join(""),
    ).toBe(labels);
  });

  test("has maths that KaTeX renders", () => {
    const texts = [
      ...problems.flatMap((problem) => [problem.header, ...problem.subquestions.map(({ text }) => text)]),
      ...keys.flatMap((key) => [...key.rubric, key.oracleResult ?? ""]),
      ...[...script.points.values()]
        .flat()
        .flatMap((each) => [each.right, each.wrong, each.alternative ?? ""]),
    ];
    for (const text of texts) {
      const pieces = text.split("$");
      expect(pieces.length % 2, text).toBe(1);
      for (const maths of pieces.filter((_, at) => at % 2 === 1)) {
        expect(() => katex.renderToString(maths, { strict: "error" }), maths).not.toThrow();
      }
    }
  });

  test("has a clear result for every oracle turn", () => {
    const results = keys.map((key) => ({ subId: key.subId, ...oracleResult(key) }));
    expect(results.filter(({ text, doubt }) => text === null || doubt !== null)).toEqual([]);
  });

  test("imports with no warning, and keeps the bytes by which the reader knows a figure", async () => {
    await withPack(CHEMISTRY_DIR, {}, async (pack) => {
      expect(pack).toMatchObject({ title: "Example chemistry", warnings: [] });
      expect(pack.splits.map(({ name, keys }) => [name, keys.size])).toEqual([
        ["dev", 35],
        ["test", 29],
      ]);
      const stored = await Promise.all(pack.images.map((image) => image.read()));
      expect(stored).toHaveLength(25);
      for (const [file, { bytes }] of script.figures) {
        expect(
          stored.some((image) => image.equals(bytes)),
          file,
        ).toBe(true);
      }
    });
  });
});
