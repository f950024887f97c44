import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { breakdown, tagDifferences } from "./breakdown";
import { meanDiscloses } from "./disclosure-guard";
import { itemGroups } from "./item-groups";

const seed = "split";

/** Each problem is a list of subquestions, and each of those its tags. All are worth 2 marks. */
function splitOf(shape: string[][][]) {
  const problems = shape.map((parts, p) => ({
    id: `P${p}`,
    header: "",
    figures: [],
    subquestions: parts.map((_, s) => ({ id: `P${p}-${s}`, text: "", figures: [], fullMark: 2 })),
  }));
  return { problems, tags: shape.flat() };
}

const grouped = (split) => ({ ...split, groups: itemGroups(split) });

/** One-part problems, with each tag on those from `start` up to `end`. */
function shownTags(count: number, spans: Record<string, [start: number, end: number]>) {
  const shape = Array.from({ length: count }, (_, p) => [
    Object.keys(spans).filter((tag) => spans[tag][0] <= p && p < spans[tag][1]),
  ]);
  return itemGroups({ ...splitOf(shape), largeGroupsOnly: true }).tags.map(({ tag }) => tag);
}

describe("on a public split", () => {
  const split = {
    ...splitOf([
      [["2.10"], ["2.10", "2.9"], []],
      [["2.10"], ["2.9"]],
      [["2.10"]],
      [["2.10"]],
      [["2.10", "2.10"]],
    ]),
    seed,
    largeGroupsOnly: false,
  };
  const byItem = [2, 1, 0, 2, 0.5, 0, 1, 0];
  const ci = [expect.any(Number), expect.any(Number)];

  it("scores every tag and position, with an interval from five problems", () => {
    expect(breakdown({ ...grouped(split), byItem })).toEqual({
      byTag: [
        { tag: "2.9", problems: 2, subquestions: 2, points: 1.5, marks: 4, score: 37.5, ci: null },
        { tag: "2.10", problems: 5, subquestions: 6, points: 6, marks: 12, score: 50, ci },
      ],
      byPosition: [
        { position: 1, andLater: false, problems: 5, subquestions: 5, points: 5, marks: 10, score: 50, ci },
        {
          position: 2,
          andLater: false,
          problems: 2,
          subquestions: 2,
          points: 1.5,
          marks: 4,
          score: 37.5,
          ci: null,
        },
        {
          position: 3,
          andLater: false,
          problems: 1,
          subquestions: 1,
          points: 0,
          marks: 2,
          score: 0,
          ci: null,
        },
      ],
      withheld: 0,
    });
  });

  it("compares two entries tag by tag", () => {
    expect(
      tagDifferences({ ...grouped(split), a: Array(8).fill(2), b: Array(8).fill(0.5).with(4, 2) }),
    ).toMatchObject([
      { tag: "2.9", a: 100, b: 62.5, difference: 37.5, ci: null },
      { tag: "2.10", a: 100, b: 25, difference: 75, ci: [75, 75] },
    ]);
  });

  it("refuses scores from another split", () => {
    expect(() => breakdown({ ...grouped(split), byItem: byItem.slice(1) })).toThrow("7 of 8");
  });
});

describe("on a held-out split", () => {
  it("shows groups of five problems and withholds one of four", () => {
    expect(shownTags(30, { a: [0, 5], b: [5, 10], c: [10, 14] })).toEqual(["a", "b"]);
  });

  it("withholds a group that the total or other groups would turn into a small one", () => {
    expect(shownTags(30, { nearlyAll: [0, 27] })).toEqual([]);
    expect(shownTags(30, { inner: [0, 8], outer: [0, 9] })).toEqual(["outer"]);
    expect(shownTags(40, { left: [0, 10], right: [10, 19], both: [0, 20] })).toEqual(["both", "left"]);
  });

  it("withholds a tag that has gained one problem since its score was shown", () => {
    const shape = Array.from({ length: 30 }, (_, p) => [[p < 9 ? "a" : p >= 20 ? "b" : []].flat()]);
    const shownBefore = [[0, 1, 2, 3, 4, 5, 6, 7], Array.from({ length: 10 }, (_, at) => 20 + at)];
    const groups = itemGroups({ ...splitOf(shape), largeGroupsOnly: true, shownBefore });
    expect(groups.tags.map(({ tag }) => tag)).toEqual(["b"]);
  });

  it("knows when the mean of problems, beside the pooled score, gives a few problems away", () => {
    expect(meanDiscloses([10, 10, 10, 10, 10, 10, 12])).toBe(true);
    expect(meanDiscloses([10, 10, 10, 10, 10, 10])).toBe(false);
    expect(meanDiscloses([10, 10, 4, 5, 6, 7, 8])).toBe(false);
  });

  it("shows a group that follows from the others", () => {
    expect(shownTags(20, { left: [0, 10], right: [10, 20] })).toEqual(["left", "right"]);
  });

  it("merges the positions that few problems reach", () => {
    const lengths = [4, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1];
    const split = splitOf(lengths.map((length) => Array(length).fill([])));
    expect(itemGroups({ ...split, largeGroupsOnly: true }).positions).toMatchObject([
      { position: 1, andLater: false, problems: 12 },
      { position: 2, andLater: true, problems: 7, items: { length: 10 } },
    ]);
  });

  it("shows nothing of four problems", () => {
    const split = { ...splitOf(Array(4).fill([["a"]])), seed, largeGroupsOnly: true };
    expect(breakdown({ ...grouped(split), byItem: [1, 1, 1, 1] })).toEqual({
      byTag: [],
      byPosition: [],
      withheld: 2,
    });
    expect(tagDifferences({ ...grouped(split), a: [1, 1, 1, 1], b: [0, 0, 0, 0] })).toEqual([]);
  });

  it("lets no sum or difference of what is shown rest on under five problems", () => {
    const parts = fc.array(fc.subarray([..."abcd"]), { minLength: 1, maxLength: 2 });
    let tagsShown = 0;
    fc.assert(
      fc.property(fc.array(parts, { minLength: 6, maxLength: 16, size: "max" }), (shape) => {
        const { tags, positions } = itemGroups({ ...splitOf(shape), largeGroupsOnly: true });
        const problemOf = shape.flatMap((each, p) => each.map(() => p));
        const rows = [[...problemOf.keys()], ...[...tags, ...positions].map(({ items }) => items)];
        let sums = [problemOf.map(() => 0)];
        for (const row of rows) {
          sums = sums.flatMap((sum) =>
            [-1, 0, 1].map((k) => sum.map((x, at) => x + (row.includes(at) ? k : 0))),
          );
        }
        tagsShown += tags.length;
        const supports = sums.map((sum) => new Set(problemOf.filter((_, at) => sum[at] !== 0)).size);
        return supports.every((size) => size === 0 || size >= 5);
      }),
      { seed: 10, numRuns: 200 },
    );
    expect(tagsShown).toBeGreaterThan(100);
  });
});
