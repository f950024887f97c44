import { describe, expect, it } from "vitest";
import { suite } from "@/lib/core/kinds/suite";
import { breakdown, tagDifferences } from "@/lib/core/scoring/breakdown";
import { itemGroups } from "@/lib/core/scoring/item-groups";
import { scoreRun } from "@/lib/core/scoring/score-run";
import { holdOut } from "./hold-out";
import { medalFor } from "./medal";

const figure = { file: "f.png", description: null, image: "hash" };
const problem = (id, subject, fullMarks, more = {}, figures = []) => ({
  id,
  header: "",
  figures: [],
  contest: id[0],
  subject,
  subquestions: fullMarks.map((fullMark, at) => ({ id: `${id}-${at}`, text: "", figures, fullMark })),
  ...more,
});
const cell = (mode, protocol, scores) => ({
  mode,
  protocol,
  items: scores.map((score) => ({ score, outcome: "answered", errorTypes: [], flags: [] })),
});

// Contest a has 10 marks, b has 100, and c has weights of 6 and 2.
const problems = [
  problem("a1", "physics", [2, 2], {}, [figure]),
  problem("a2", "physics", [6]),
  problem("b1", "physics", [100], {}, [figure]),
  problem("c1", "chemistry", [10, 20], { weight: { marks: 6, rawMaximum: 30 } }),
  problem("c2", "chemistry", [50], { weight: { marks: 2, rawMaximum: 50 } }),
];
const byItem = [2, 1, 6, 30, 10, 5, 25];

describe("a suite", () => {
  const { cells, gaps } = scoreRun({
    kind: suite,
    problems,
    seed: "s",
    cells: [
      cell("multimodal", "sequential_carry", byItem),
      cell("multimodal", "full_problem", [2, 1, 6, 30, 0, 5, 25]),
      cell("no_figures", "sequential_carry", [0, 1, 0, 20, 10, 5, 25]),
    ],
  });

  it("weights problems, and takes the plain mean of contests, for the whole and for a subject", () => {
    const { contests, subjects } = cells[0].detail.suite;
    expect(contests).toEqual([
      { id: "a", points: 9, marks: 10, score: 90 },
      { id: "b", points: 30, marks: 100, score: 30 },
      { id: "c", points: 3 + 1, marks: 8, score: 50 },
    ]);
    expect(cells[0].score).toBeCloseTo((90 + 30 + 50) / 3, 9);
    expect(subjects.map(({ subject, score }) => [subject, score])).toEqual([
      ["physics", 60],
      ["chemistry", 50],
    ]);
  });

  it("resamples within contests", () => {
    // One draw from each: a is 75 or 100, and b and c never vary.
    expect(cells[0].ci).toEqual(
      [(75 + 30 + 50) / 3, (100 + 30 + 50) / 3].map((end) => expect.closeTo(end, 9)),
    );
  });

  it("measures gaps in the same way", () => {
    const value = (wanted) => gaps.find(({ name }) => name === wanted).value;
    expect(value("integration")).toBeCloseTo((0 + 0 + 25) / 3, 9);
    expect(value("figures")).toBeCloseTo((50 + 10) / 2, 9);
  });

  it("breaks down in the same way", () => {
    const tags = [[], ["x"], [], ["x"], ["x", "y"], [], ["y"]];
    const split = { problems, groups: itemGroups({ problems, tags, largeGroupsOnly: false }), seed: "s" };
    expect(breakdown({ ...split, byItem }).byTag).toMatchObject([
      { tag: "x", score: (50 + 30 + 100) / 3, points: null },
      { tag: "y", score: 75, points: 3, marks: 4 },
    ]);
    const [x] = tagDifferences({ ...split, a: byItem, b: [2, 0, 6, 30, 10, 5, 25] });
    expect(x.difference).toBeCloseTo(50 / 3, 9);
  });

  it("gives a medal for thirds that reach a line exactly", () => {
    const thirds = [1, 2, 3].map((n) =>
      problem(`a${n}`, "physics", [3], { weight: { marks: 1, rawMaximum: 3 } }),
    );
    const run = scoreRun({
      kind: suite,
      problems: thirds,
      seed: "s",
      cells: [cell("text", "full_problem", [1, 1, 1])],
    });
    const lines = { winner: 3, gold: 1.000001, silver: 1, bronze: 0.5, source: null };
    expect(medalFor(run.cells[0].detail.suite.contests[0].points, lines)).toBe("silver");
    expect([medalFor(0.49, lines), medalFor(3, lines), medalFor(3, null)]).toEqual([null, "gold", null]);
  });
});

it("on a held-out suite, withholds a group that a contest's total would turn into a few problems' scores", () => {
  const sized = (contest, count) =>
    Array.from({ length: count }, (_, at) => problem(`${contest}${at}`, "physics", [1]));
  const held = [...sized("a", 3), ...sized("b", 12), ...sized("c", 6)];
  const members = {
    "half of b, and one of a": ["a0", "b0", "b1", "b2", "b3", "b4", "b5"],
    "the same half of b": ["b0", "b1", "b2", "b3", "b4", "b5"],
    "all of c": ["c0", "c1", "c2", "c3", "c4", "c5"],
    "all of c, and two of a": ["a0", "a1", "c0", "c1", "c2", "c3", "c4", "c5"],
    "all of c but one": ["c0", "c1", "c2", "c3", "c4"],
  };
  const tags = held.map(({ id }) => Object.keys(members).filter((tag) => members[tag].includes(id)));
  const groups = itemGroups({ problems: held, tags, largeGroupsOnly: true });
  expect(groups.tags.map(({ tag }) => tag)).toEqual(["all of c", "half of b, and one of a"]);
});

it("takes only a contest known to be later than the model for a strict hold-out", () => {
  const released = new Date("2026-05-05");
  expect(["2026-05-06", "2026-05-05", null].map((held) => holdOut(held, released))).toEqual([
    "strict",
    "not_strict",
    "unknown",
  ]);
  expect(holdOut("2026-05-06", null)).toBe("unknown");
});
