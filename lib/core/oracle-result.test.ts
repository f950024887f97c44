import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { oracleResult } from "./oracle-result";

const of = (rubric: string[], more = {}) =>
  oracleResult({ subId: "P-1", rubric, figures: [], oracleResult: null, ...more });
const FIGURE = { file: "key.png", description: "SECRET drawing", image: null };

const CHEMISTRY = [
  "3",
  "(b)",
  "(c)(a)",
  "(±)-'C[C@H](O)CC'",
  "The boiling point rises",
  "The crystal has the 432 point group",
  "C2 point group; 2 point defects per cell",
  "The ligand binds iron (2 points of attachment)",
  "Heating is not required",
  "A catalyst gives no change in the triple point",
  "$\\Delta G = -(2.3)RT; \\text{2 points}$",
  "'[Na+].[Cl-]'. Ca(OH)2 (aq) is left; [4+2] follows",
  "2,2'-bipyridine and 4,4'-bipyridine",
  "... and so on... until $& is gone",
  "a private-use \uE0000\uE001 character",
  "an unclosed ( bracket",
];

describe("marks", () => {
  test.each([
    ["Ethanol (2 points).", "Ethanol."],
    ["Ethanol. (0.5 marks) Water. (1 pt)", "Ethanol. Water."],
    ["Ethanol [2 marks]", "Ethanol"],
    ["2 points: ethanol", "ethanol"],
    ["Ethanol - 2 points", "Ethanol"],
    ["Ethanol, 1 mark", "Ethanol"],
    ["'CCO' earns 2 points.", "'CCO'."],
    ["(4 points, 2 points for each structure.) A is 'CCO'", "A is 'CCO'"],
    ["Salt A is worth 1 point; it is NaCl.", "Salt A; it is NaCl."],
    ["NaCl (2 points; KCl(aq) is also acceptable)", "NaCl"],
    ["'[R]O' (1 point; [R] is an alkyl group)", "'[R]O' ([R] is an alkyl group)"],
    ["An alkene (cis, 1 point)", "An alkene (cis)"],
    ["7 (1 point) No credit for 8.", "7"],
    ["42 kJ, but no credit without the unit.", "42 kJ."],
    ["It is ethanol, while methanol receives no credit.", "It is ethanol."],
    ["'CCO'. Stereochemistry is not required.", "'CCO'."],
    ["Octahedral. If the charge is missing, deduct 1 point.", "Octahedral."],
    ["NaCl. 3 points: 1 point for the metal; 1 point for the halide; and 1 point for the ratio.", "NaCl."],
  ])("%s", (line, text) => expect(of([line])).toEqual({ text, doubt: null }));
});

test.each(CHEMISTRY)("leaves %s as it is", (line) => expect(of([line]).text).toBe(line));

test("every line survives in order, whatever marking surrounds it", () => {
  const mark = fc.constantFrom(" (1 point)", " (2.5 points each; no credit otherwise)", " [3 marks]", "");
  const rule = fc.constantFrom([], ["Deduct 1 point for each error."], ["4 points total."]);
  const lines = fc.array(fc.tuple(fc.constantFrom(...CHEMISTRY), mark, rule), { minLength: 1 });
  fc.assert(
    fc.property(lines, (rows) => {
      const rubric = rows.flatMap(([content, suffix, rules]) => [content + suffix, ...rules]);
      expect(of(rubric).text).toBe(rows.map(([content]) => content).join("\n"));
    }),
    { seed: 1 },
  );
});

test("text with no word of marking is never changed", () => {
  const line = fc.string({ unit: fc.constantFrom(..."CO12 ()[]'$\\.;:,=\n±"), minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(line, (text) => {
      expect(of(["x = 1", text]).text).toBe(`x = 1\n${text.trim()}`.trim());
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("the pack's own result wins", () => {
  expect(of(["Water (1 point)"], { oracleResult: " Ice (1 point)" })).toEqual({
    text: " Ice (1 point)",
    doubt: null,
  });
});

describe("doubts", () => {
  test("a bare label or bare marks give no result, and a figure's description is not used", () => {
    expect(of(["Main isomer: (2 points)"], { figures: [FIGURE] })).toEqual({
      text: null,
      doubt: "only a label is left",
    });
    expect(of(["(3 points each)"]).text).toBeNull();
  });

  test("a heading is no doubt, and a label without a value is", () => {
    expect(of(["Products:", "'CCO' (1 point)"])).toEqual({ text: "Products:\n'CCO'", doubt: null });
    expect(of(["Product: (1 point)", "'CCO' (1 point)"]).doubt).toBe("a label has no value");
  });

  test.each([
    [["The orbitals are as in the diagram (2 points)"], "The orbitals are as in the diagram", /a figure/],
    [["Award 1 point for saying that ice floats."], "ice floats.", /comes from a marking/],
    [["(1 point for ethanol)"], "ethanol", /comes from a marking/],
    [["The curves cross at 2 points."], "The curves cross at 2 points.", /marking words/],
    [["'CCO' (2 points)", "'COC' receives no credit."], "'CCO'", /left out/],
  ])("%s", (rubric, text, doubt) => {
    expect(of(rubric)).toEqual({ text, doubt: expect.stringMatching(doubt) });
  });
});
