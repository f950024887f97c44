import { expect, it } from "vitest";
import { agreementOf } from "./agreement";

const pairs = (rows) =>
  rows.map(([group, maxScore, expertScore, judgeScore]) => ({ group, maxScore, expertScore, judgeScore }));
const near = (value) => expect.closeTo(value, 12);

it("gives the figures that Python's statistics module does", () => {
  const rows = [
    ["a", 2, 2, 2],
    ["a", 4, 1, 2],
    ["b", 2, 0, 0.5],
    ["b", 5, 4, 3],
    ["b", 1, 1, 1],
  ];
  expect(agreementOf(pairs(rows))).toMatchObject({
    n: 5,
    exact: 2,
    mae: 0.5,
    rmse: near(0.6708203932499369),
    normalized_mae: near(0.14),
    pearson: near(0.9353450028626292),
    ccc: near(0.8718944099378881),
    totals: { groups: 2, mae: 0.75, bias: 0.25, max_abs: 1, within_one_point: true },
  });
});

it("sums totals exactly, so that ten tenths are within one point", () => {
  expect(agreementOf(pairs(Array(10).fill(["a", 1, 0.7, 0.8]))).totals).toMatchObject({
    max_abs: 1,
    within_one_point: true,
  });
});

it("gives no correlation where scores never vary", () => {
  expect(agreementOf(pairs(Array(7).fill(["a", 3, 1, 1])))).toMatchObject({
    exact: 7,
    pearson: null,
    ccc: null,
  });
});
