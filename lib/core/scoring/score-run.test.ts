import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PROTOCOL_IDS } from "@/lib/core/cell";
import { rubric } from "@/lib/core/kinds/rubric";
import { gapSchema } from "./gaps";
import { scoreRun } from "./score-run";
import { splitHundred } from "./split-hundred";

const seed = "split";
const figure = { file: "f.png", description: "A plot", image: "hash" };
const problem = (id: string, fullMarks: number[], figures = []) => ({
  id,
  header: "",
  figures: [],
  subquestions: fullMarks.map((fullMark, at) => ({ id: `${id}-${at + 1}`, text: "", figures, fullMark })),
});
const item = (score, more = {}) => ({ score, outcome: "answered", errorTypes: [], flags: [], ...more });
const cell = (mode, protocol, scores) => ({ mode, protocol, items: scores.map((score) => item(score)) });

// 20 marks, of which 10 are in the two problems with a figure.
const problems = [
  problem("A", [1, 1], [figure]),
  problem("B", [8], [figure]),
  problem("C", [2, 2]),
  problem("D", [1]),
  problem("E", [5]),
];

describe("scoreRun", () => {
  it("pools marks exactly, and counts what happened", () => {
    const items = [
      item(0.1, { errorTypes: ["units", "units", "vague"] }),
      item(0.2, { errorTypes: ["units"], flags: ["low_confidence", "unfound_evidence"] }),
      item(8, { errorTypes: ["concept"] }),
      item(0, { outcome: "refused" }),
      item(1, { outcome: "truncated", flags: ["truncated"] }),
      item(0, { outcome: "forfeited" }),
      item(5),
    ];
    const { cells, gaps } = scoreRun({
      kind: rubric,
      problems,
      seed,
      cells: [{ mode: "text", protocol: "full_problem", items }],
    });
    expect(cells).toEqual([
      {
        mode: "text",
        protocol: "full_problem",
        score: 71.5,
        ci: [expect.any(Number), expect.any(Number)],
        points: 14.3,
        marks: 20,
        byProblem: [0.3, 8, 1, 0, 5],
        byItem: [0.1, 0.2, 8, 0, 1, 0, 5],
        detail: {
          problemMean: expect.closeTo((15 + 100 + 25 + 0 + 100) / 5, 9),
          outcomes: { answered: 4, truncated: 1, refused: 1, empty: 0, too_long: 0, forfeited: 1 },
          errorTypes: { units: 2, vague: 1 },
          flagged: 2,
        },
      },
    ]);
    expect(gaps).toEqual([]);
  });

  const grid = [
    cell("text", "full_problem", [1, 0, 6, 2, 0, 0, 1]), // 10 points, 7 with a figure
    cell("text", "sequential_carry", [1, 1, 6, 2, 1, 0, 2]), // 13
    cell("text", "oracle_scaffolded", [1, 1, 4, 2, 1, 1, 2]), // 12
    cell("multimodal", "full_problem", [0, 0, 3, 2, 2, 1, 5]), // 3 with a figure
    cell("text_reader", "full_problem", [1, 1, 6, 0, 0, 0, 0]), // 8 with a figure
  ];

  it("gives the gaps that the cells allow, with no interval from two problems", () => {
    const { gaps } = scoreRun({ kind: rubric, problems, seed, cells: grid });
    const ci = [expect.any(Number), expect.any(Number)];
    expect(gaps.map((gap) => gapSchema.parse(gap))).toStrictEqual([
      { name: "integration", mode: "text", value: 15, ci },
      { name: "propagation", mode: "text", value: -5, ci },
      { name: "local_reasoning", mode: "text", value: 40, ci },
      { name: "vision", protocol: "full_problem", value: 40, ci: null },
      { name: "reader", protocol: "full_problem", value: -10, ci: null },
    ]);
  });

  it("gives no gap between modes where no problem has a figure", () => {
    const cells = [cell("text", "full_problem", [1]), cell("multimodal", "full_problem", [0])];
    expect(scoreRun({ kind: rubric, problems: [problem("A", [1])], seed, cells }).gaps).toEqual([]);
  });

  it("averages contests, not marks, where there are contests", () => {
    const { cells } = scoreRun({
      kind: rubric,
      problems: problems.map((each, at) => ({ ...each, contest: "xxxxy"[at] })),
      seed,
      cells: [grid[0]],
    });
    expect(cells[0].score).toBe((60 + 20) / 2); // 9 of 15, and 1 of 5
  });

  it.each([
    ["a missing item", [1, 0, 6, 2, 0, 0], "6 items for 7"],
    ["a null score", [1, 0, null, 2, 0, 0, 1], "B-1"],
    ["NaN", [1, 0, NaN, 2, 0, 0, 1], "B-1"],
    ["more than the full mark", [1, 0, 8.5, 2, 0, 0, 1], "B-1"],
    ["a negative score", [1, 0, -1, 2, 0, 0, 1], "B-1"],
  ])("gives no score at all for %s", (_name, scores, message) => {
    expect(() =>
      scoreRun({ kind: rubric, problems, seed, cells: [cell("text", "full_problem", scores)] }),
    ).toThrow(message);
  });

  it("divides 100 points among the score and three gaps, whatever the marks", () => {
    const row = fc.tuple(
      ...[1, 1, 8, 2, 2, 1, 5].map((mark) => fc.nat(10 * mark).map((tenths) => tenths / 10)),
    );
    fc.assert(
      fc.property(fc.tuple(row, row, row), (rows) => {
        const run = scoreRun({
          kind: rubric,
          problems,
          seed,
          cells: rows.map((each, at) => cell("text", PROTOCOL_IDS[at], each)),
        });
        const split = splitHundred(Object.fromEntries(run.cells.map((each) => [each.protocol, each.score])));
        expect(run.gaps.reduce((sum, gap) => sum + gap.value, split.earned)).toBeCloseTo(100, 9);
        for (const gap of run.gaps) expect(split[gap.name]).toBeCloseTo(gap.value, 9);
        expect(run.gaps[2].ci[0]).toBeCloseTo(100 - run.cells[2].ci[1], 9);
      }),
      { seed: 9, numRuns: 25 },
    );
    expect(splitHundred({ full_problem: 50, sequential_carry: 60 })).toBeNull();
  });
});
