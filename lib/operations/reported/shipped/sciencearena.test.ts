import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { suite } from "@/lib/core/kinds/suite";
import { scoreRun } from "@/lib/core/scoring/score-run";
import { sciencearena } from "./sciencearena";

const DATA = process.env.ARGUS_TEST_DATA;
const { contests, rows } = sciencearena;

test("our aggregation gives the 14 published means from their contest columns", () => {
  const problems = contests.map(({ id, marks }) => ({
    id,
    contest: id,
    subject: "science",
    header: "",
    figures: [],
    subquestions: [{ id, text: "", figures: [], fullMark: marks }],
  }));
  expect(rows).toHaveLength(14);
  for (const { points, scores } of rows) {
    const items = contests.map(({ id }) => ({
      score: points[id],
      outcome: "answered",
      errorTypes: [],
      flags: [],
    }));
    const { cells } = scoreRun({
      kind: suite,
      problems,
      seed: "",
      cells: [{ mode: "text", protocol: "sequential_carry", items }],
    });
    // The mean is published to two decimals.
    expect(Math.abs(cells[0].score - scores.sequential_carry)).toBeLessThan(0.005);
  }
});

test.skipIf(!DATA)("the shipped table is the published one", () => {
  const [, ...lines] = readFileSync(path.join(DATA, "reported", "sciencearena-2026.csv"), "utf8")
    .trim()
    .split(/\r?\n/);
  expect(
    rows.map(({ name, points, scores, intervals }) => [
      name,
      ...Object.values(points),
      scores.sequential_carry,
      ...intervals.sequential_carry,
    ]),
  ).toEqual(lines.map((line) => line.split(",").map((cell, at) => (at === 0 ? cell : Number(cell)))));
});
