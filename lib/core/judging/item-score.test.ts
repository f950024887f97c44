import { expect, it } from "vitest";
import { itemScore, panelDisagrees } from "./item-score";

it.each([
  ["one judge's score", true, [1.5], 1, null, 1.5],
  ["the median of three", true, [10, 2, 9], 3, null, 9],
  ["the exact middle of two", true, [0.2, 0.1], 2, null, 0.15],
  ["nothing before a verdict", true, [], 1, null, null],
  ["nothing while a judge is silent", true, [2, 2], 3, null, null],
  ["nothing with no panel", true, [], 0, null, null],
  ["0 for an answer that needs no judge", false, [], 3, null, 0],
  ["a ruling of 0 over the judges", true, [4], 1, 0, 0],
  ["a ruling where no judge spoke", true, [], 1, 3, 3],
  ["a ruling on an unjudged answer", false, [], 1, 1, 1],
])("an item gets %s", (_name, judged, verdictScores, judges, ruling, expected) => {
  expect(itemScore({ judged, verdictScores, judges, ruling })).toBe(expected);
});

it("refuses more verdicts than judges", () => {
  expect(() => itemScore({ judged: true, verdictScores: [1, 2], judges: 1, ruling: null })).toThrow(
    "2 verdicts",
  );
});

it("a panel disagrees when it spans more than a tenth of the full mark", () => {
  const panels = [[], [3], [0.1, 0.4], [0.1, 0.5], [3, 3, 0]];
  expect(panels.map((scores) => panelDisagrees(scores, 3))).toEqual([false, false, false, true, true]);
});
