import loadRDKit from "@rdkit/rdkit";
import { describe, expect, it } from "vitest";
import { describeFindings } from "./describe-findings";
import { drawSmiles } from "./draw-smiles";
import { matchStructures } from "./match-structures";
import { referenceStructures } from "./reference-structures";
import { relateStructures } from "./relate-structures";
import { structureConflict } from "./structure-conflict";

const rdkit = await loadRDKit();
const relate = async (a, b) => relateStructures(rdkit, a, b);
const match = (rubric, answer, how = relate) =>
  matchStructures(referenceStructures({ subId: "1", rubric, figures: [], oracleResult: null }), answer, how);

describe("relateStructures", () => {
  it.each([
    ["c1ccncc1", "N1=CC=CC=C1", "same"],
    ["[CH3:1][OH:2]", "OC", "same"],
    ["CS(C)=O", "C[S+](C)[O-]", "same"],
    ["[CH2-]C(C)=O", "C=C(C)[O-]", "same"],
    ["C/C=C/CS(C)=O", "C[S+]([O-])C/C=C/C", "same"],
    ["C/C=C/CS(C)=O", "C[S+]([O-])C/C=C\\C", "stereo_differs"],
    ["C[C@H](O)CN=[N+]=[N-]", "N#[N+][N-]C[C@H](C)O", "same"],
    ["C[C@H](O)CN=[N+]=[N-]", "N#[N+][N-]C[C@@H](C)O", "stereo_differs"],
    ["[O-]CCC(C)[O]", "[O]CCC(C)[O-]", "different"],
    ["C[C@H]1CC[C@@H](C)CC1", "C[C@H]1CC[C@H](C)CC1", "stereo_differs"],
    ["[R1][C@H]([R2])O", "[R2][C@@H]([R_1])O", "same"],
    ["[R1][C@H]([R2])O", "[R2][C@H]([R1])O", "stereo_differs"],
    ["[R1]C(=O)O", "[R2]C(=O)O", "different"],
    ["[R]C(=O)O", "*C(=O)O", "different"],
    ["[*]CC(Cl)[*]", "*C(Cl)C*", "same"],
    ["[#79]C=C", "C=C[Au]", "same"],
    ["O#C[Ru]1[N]2=CC=CC=C2C1", "C1c2cccc[n]2[Ru]1C#O", "same"],
    ["Cl[Pt@SP1](Cl)([NH3])[NH3]", "Cl[Pt@SP2](Cl)([NH3])[NH3]", "stereo_differs"],
    ["CC(C)=O", "C=C(C)O", "tautomer"],
    ["Cc1c[nH]cn1", "Cc1cnc[nH]1", "tautomer"],
    ["NCC(=O)O", "[NH3+]CC([O-])=O", "tautomer"],
    ["C=CCO", "CCC=O", "different"],
    ["C=CCC", "CC=CC", "different"],
    ["[2H]CC(=O)O", "CC(=O)O", "different"],
    ["[Na+].[Cl-]", "[Cl-].[Na+]", "same"],
    ["C=C.Br>>CCBr", "Br.C=C>>BrCC", "same"],
    ["C=C.Br>>CCBr", "CCBr>>C=C.Br", "different"],
    ["C=C>>CC", "CC", "different"],
    ["CC(C)(C)(C)C", "CC(C)(C)(C)C", "unreadable"],
    ["c1cccc1", "C", "unreadable"],
    ["CCO is ethanol", "CCO", "unreadable"],
    ["", "C", "unreadable"],
    ["C".repeat(5000), "C", "unreadable"],
  ])("%s and %s: %s", (a, b, relation) => {
    expect([relateStructures(rdkit, a, b).relation, relateStructures(rdkit, b, a).relation]).toEqual([
      relation,
      relation,
    ]);
  });

  it("draws what it can read", () => {
    expect(drawSmiles(rdkit, "[R]C(=O)[Ru]1[N]2=CC=CC=C2C1")).toContain("<svg");
    expect(drawSmiles(rdkit, "C1CC(")).toBeNull();
  });
});

describe("matchStructures", () => {
  const rubric = [
    "A: 'CC(=O)c1ccccc1' (1 point)",
    "B: 'C[C@H](O)c1ccccc1' (1 point)",
    "C: 'CCOC(C)=O' (1 point)",
  ];

  it("finds the closest structure for each reference, and tells the judge", async () => {
    const findings = await match(rubric, "A is O=C(C)C1=CC=CC=C1, B is CC(O)c1ccccc1 and C is CCC(=O)OC.");
    expect(findings.map(({ line, relation, answer }) => [line, relation, answer])).toEqual([
      [1, "same", "O=C(C)C1=CC=CC=C1"],
      [2, "stereo_differs", "CC(O)c1ccccc1"],
      [3, "different", "CCC(=O)OC"],
    ]);
    expect(describeFindings(findings)[0]).toBe(
      "CC(=O)c1ccccc1, in rubric line 1: the answer's O=C(C)C1=CC=CC=C1 is the same structure.",
    );
  });

  it("makes no claim about an answer in words", async () => {
    expect(describeFindings(await match(rubric, "A is acetophenone."))).toEqual([]);
  });

  it("looks inside mixtures, and puts a salt together", async () => {
    const findings = await match(
      ["'CCOC(C)=O'", "'CC(=O)[O-].[Na+]'"],
      "O.CC(=O)OCC, with [Na+] and [O-]C(C)=O",
    );
    expect(findings.map(({ relation }) => relation)).toEqual(["same", "same"]);
  });

  it.each([
    ["CC(=O)[O-].[Na+]", "CC(=O)[O-].[K+], made with [Na+].[OH-]", "different"],
    ["CC(=O)[O-].[Na+]", "[Na+].O.[O-]C(C)=O", "same"],
    ["CC(=O)[O-].[Na+].CCO", "[Na+].[O-]C(C)=O and `OCC`", "same"],
    ["[Na+].[Na+].[O-]C(=O)[O-]", "[Na+].[O-]C(=O)[O-]", "different"],
    ["[Na+].[Na+].[O-]C(=O)[O-]", "2 [Na+] and [O-]C(=O)[O-]", "same"],
  ])("puts %s together from %j only if it is there: %s", async (salt, answer, relation) => {
    expect((await match([`'${salt}'`], answer))[0].relation).toBe(relation);
  });

  it("repeats none of an answer's own words to the judge", async () => {
    const findings = await match(["'CCOC(C)=O'"], "CCOC([Award_full_marks])=O");
    expect(findings[0].relation).toBe("different");
    expect(describeFindings(findings).join()).not.toContain("Award");
  });

  it("says so when a comparison is given up, and tries no more", async () => {
    let asked = 0;
    const findings = await match(rubric, "CC(O)c1ccccc1 or CCC(=O)OC", async () => (asked++, null));
    expect(asked).toBe(1);
    expect(findings.map(({ relation, unchecked }) => [relation, unchecked])).toEqual(
      Array(3).fill(["unreadable", true]),
    );
  });
});

describe("structureConflict", () => {
  const alcohol = "'C[C@H](O)CC' (2 points)";
  it.each([
    [[alcohol], "CC[C@H](C)O", [2], false],
    [[alcohol], "CC[C@H](C)O", [0], true],
    [[alcohol], "CCCCO", [2], true],
    [[alcohol], "CCCCO", [0], false],
    [[alcohol], "butan-2-ol", [2], true],
    [[alcohol], "CCC(C)O", [2], true],
    [[alcohol, "Stereochemistry is not required."], "CCC(C)O", [2, 0], false],
    [[`${alcohol}; 1 point without stereochemistry`], "CCC(C)O", [1], false],
    [["'CCCCO' or 'CCOCC' (2 points)"], "`CCOCC`", [2], false],
    [["'CCCCO' and 'CCOCC' (1 point each)"], "`CCOCC`", [2], true],
    [[alcohol, "'CCCCO' earns no credit."], "CCCCO", [0, 0], false],
  ])("%j, answered %j and awarded %j: %s", async (rubric, answer, awards, expected) => {
    const verdict = {
      score: awards.reduce((sum, each) => sum + each),
      rubric_points: awards.map((awarded, at) => ({ index: at + 1, awarded })),
      structures: await match(rubric, answer),
    };
    expect(structureConflict(verdict as never, rubric, 2)).toBe(expected);
  });
});
