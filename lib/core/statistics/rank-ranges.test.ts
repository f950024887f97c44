import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { finish, seededRandom, simulatedSplit } from "@/test/support/simulated-scores";
import { largestDifferences } from "./largest-differences";
import { rankRanges } from "./rank-ranges";

const seed = "split";
const marks = Array(30).fill(10);
const ranks = (entries: number[][], of = marks) =>
  finish(rankRanges({ marks: of, entries, seed })).map((range) => range.join("-"));
const graded = [6, 5.5, 5, 4, 3.75, 1].map((level, e) =>
  marks.map((_, p) => Math.min(10, ((7 * p * p + 3 * e * p + e * e) % 5) + level)),
);

describe("rankRanges", () => {
  // From NumPy, trying every pair in every resample. The first and third entries are 2.19 standard errors
  // apart: significant alone, but not against the critical value of 2.38.
  it("matches an independent calculation, in whatever order the entries come", () => {
    const expected = ["1-2", "2-4", "1-4", "2-4", "5-5", "6-6"];
    expect(ranks(graded)).toEqual(expected);
    expect(ranks(graded.toReversed())).toEqual(expected.toReversed());
  });

  it("lets identical entries share their ranks", () => {
    expect(ranks([graded[0], graded[5], graded[0]])).toEqual(["1-2", "3-3", "1-2"]);
  });

  it("separates entries whose difference never varies", () => {
    const flat = (points: number) => marks.map(() => points);
    expect(ranks([flat(0), flat(10), flat(0.1 + 0.2), flat(0.3)])).toEqual(["4-4", "1-1", "2-3", "2-3"]);
  });

  it("claims nothing from under five problems", () => {
    expect(ranks([Array(4).fill(1), Array(4).fill(0)], Array(4).fill(1))).toEqual(["1-2", "1-2"]);
  });

  it("ranks a board of one or none", () => {
    expect(ranks([graded[0]])).toEqual(["1-1"]);
    expect(ranks([])).toEqual([]);
  });

  it("weighs contests equally", () => {
    const suite = { marks: [1, 1, 1, 9, 9, 9], seed, strata: [..."aaabbb"] };
    const entries = [
      [1, 1, 1, 0, 0, 0],
      [0, 0, 0, 3, 3, 3],
    ];
    expect(finish(rankRanges({ ...suite, entries })).map(String)).toEqual(["1,1", "2,2"]);
  });

  it("gives about 95% of 25 equal models the full range", () => {
    const random = seededRandom(7);
    const all = Array.from({ length: 24 }).flatMap(() => {
      const split = simulatedSplit(105, random);
      return ranks(
        Array.from({ length: 25 }, () => split.attempt(0.55)),
        split.marks,
      );
    });
    const share = all.filter((range) => range === "1-25").length / all.length;
    expect(share).toBeGreaterThan(0.9);
    expect(share).toBeLessThan(0.99);
  });
});

it("skipping pairs never changes an entry's largest difference", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 40 }), (start, count) => {
      const random = seededRandom(start);
      const noise = Float64Array.from({ length: count }, () => 3 + (random() - 0.5) ** 3);
      const drawn = Array.from(noise, () => noise.map(() => (random() < 0.1 ? 0 : 0.5 + random() ** 8 * 4)));
      const scales = drawn.map((row, i) => row.map((_, j) => drawn[Math.min(i, j)][Math.max(i, j)]));
      const byEveryPair = noise.map((own, i) =>
        Math.max(...noise.map((z, j) => Math.abs(own - z) * scales[i][j])),
      );
      expect(largestDifferences(scales)(noise)).toEqual(byEveryPair);
    }),
    { seed: 8, numRuns: 300 },
  );
});
