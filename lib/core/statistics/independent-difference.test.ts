import { expect, test } from "vitest";
import { independentDifference } from "./independent-difference";

test("each limit combines the half-widths that point its way", () => {
  // Below: 3 and 4 make 5. Above: 5 and 12 make 13.
  expect(independentDifference({ score: 60, ci: [57, 65] }, { score: 40, ci: [28, 44] })).toEqual({
    difference: 20,
    ci: [15, 33],
  });
});

test("it claims no interval where either score lacks one", () => {
  expect(independentDifference({ score: 60, ci: [57, 65] }, { score: 70, ci: null })).toEqual({
    difference: -10,
    ci: null,
  });
});
