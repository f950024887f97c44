import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom, simulatedSplit } from "@/test/support/simulated-scores";
import { bootstrap } from "./bootstrap";
import { excludesZero, quantile } from "./interval";
import { pairedDifference } from "./paired-difference";
import { resampleCounts, RESAMPLES } from "./resample-counts";

const seed = "split";
const marks = [10, 8, 12, 6, 20, 9, 15, 7];
const a = [7, 8, 3.5, 0, 11, 9, 4, 5];
const b = [5, 8, 1, 0.5, 6, 7, 4, 2];
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));

// The expected intervals come from a Python version of docs/method.md, using hashlib and numpy.percentile.
describe("against NumPy", () => {
  it("a pooled score", () => {
    const { value, ci } = bootstrap({ marks, seed }).estimate(a);
    expect([value, ...ci]).toEqual(near([4750 / 87, 35, 76.78636128364388]));
  });

  it("a paired difference, which is significant although the two intervals overlap", () => {
    const { difference, ci } = pairedDifference({ marks, seed, a, b });
    expect([difference, ...ci]).toEqual(near([1400 / 87, 5, 25.758167613636356]));
    expect(excludesZero(ci)).toBe(true);
    expect(bootstrap({ marks, seed }).estimate(b).ci[1]).toBeGreaterThan(35);
  });

  it("a mean of two contests", () => {
    const { value, ci } = bootstrap({ marks, seed, strata: [..."xyxyxyyy"] }).estimate(a);
    expect([value, ...ci]).toEqual(near([(2150 / 42 + 2600 / 45) / 2, 33.47222222222222, 76.96969696969697]));
  });
});

describe("an interval", () => {
  it("interpolates between order statistics", () => {
    expect([0, 0.25, 0.5, 1].map((share) => quantile(Float64Array.of(40, 10, 80, 20), share))).toEqual([
      10, 17.5, 30, 80,
    ]);
  });

  it("draws n - 1 problems from each contest, and one from a contest of one", () => {
    const counts = resampleCounts(seed, [3, 1, 4]);
    const drawn = (problems: number[], at: number) =>
      problems.reduce((sum, p) => sum + counts[p * RESAMPLES + at], 0);
    const seen = Array.from({ length: RESAMPLES }, (_, at) =>
      [[0, 1, 2], [3], [4, 5, 6, 7]].map((s) => drawn(s, at)).join(),
    );
    expect(new Set(seen)).toEqual(new Set(["2,1,3"]));
  });

  it("depends on the seed and the data alone", () => {
    const first = bootstrap({ marks, seed }).estimate(a);
    expect(bootstrap({ marks, seed: "another split" }).estimate(a).ci).not.toEqual(first.ci);
    expect(bootstrap({ marks: [0, ...marks], seed }).estimate([0, ...a])).toEqual(first);
  });

  it("is not given for under five problems, or where nothing can vary", () => {
    const points = [1, 0, 1, 0, 1];
    expect(bootstrap({ marks: [1, 1, 1, 1, 1], seed }).estimate(points).ci).not.toBeNull();
    expect(bootstrap({ marks: [1, 1, 1, 1, 0], seed }).estimate(points)).toEqual({ value: 50, ci: null });
    expect(bootstrap({ marks: [1, 1, 1, 1, 1], seed, strata: [..."abcde"] }).estimate(points).ci).toBeNull();
    expect(excludesZero(null)).toBe(false);
    expect(excludesZero([0, 3])).toBe(false);
  });

  it("is refused for missing points", () => {
    expect(() => bootstrap({ marks, seed }).estimate(a.slice(1))).toThrow("7 of 8");
    expect(() => bootstrap({ marks, seed }).estimate([NaN, ...a.slice(1)])).toThrow("no score");
    expect(() => pairedDifference({ marks, seed, a, b: [...b, 1] })).toThrow("Cannot pair");
  });

  it("is exact at the extremes and mirrors when the sides swap", () => {
    const tenths = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(tenths, (drawn) => {
        const full = drawn.map((mark) => mark / 10);
        const sample = { marks: full, seed };
        const some = full.map((mark, at) => (at % 3 === 0 ? mark : 0));
        expect(bootstrap(sample).estimate(full)).toEqual({ value: 100, ci: [100, 100] });
        expect(pairedDifference({ ...sample, a: some, b: some })).toEqual({ difference: 0, ci: [0, 0] });
        const { ci } = pairedDifference({ ...sample, a: full, b: some });
        expect(pairedDifference({ ...sample, a: some, b: full }).ci).toEqual(near([-ci[1], -ci[0]]));
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  it.each([1, 3])("has the spread of the standard error used for ranks, in %i contests", (contests) => {
    const split = simulatedSplit(60, seededRandom(5));
    const points = split.attempt(0.4);
    const strata = points.map((_, at) => String(at % contests));
    const { resample, influence, score } = bootstrap({ marks: split.marks, seed, strata });
    const observed = score(points);
    const spread = Math.hypot(...resample(points).map((value) => value - observed)) / Math.sqrt(RESAMPLES);
    expect(Math.hypot(...influence(points)) / spread).toBeCloseTo(1, 1);
  });

  it("covers a known truth 92 to 97 times in 100 at 105 problems", () => {
    const random = seededRandom(6);
    const covering = Array.from({ length: 600 }).filter(() => {
      const split = simulatedSplit(105, random);
      const [low, high] = bootstrap({ marks: split.marks, seed }).estimate(split.attempt(0.55)).ci;
      return low <= 55 && 55 <= high;
    });
    expect(covering.length / 6).toBeGreaterThanOrEqual(92);
    expect(covering.length / 6).toBeLessThanOrEqual(97);
  });
});
