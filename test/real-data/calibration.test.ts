import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { agreementOf } from "@/lib/core/calibration/agreement";
import { readCalibration } from "@/lib/packs/read-calibration";

const DATA = process.env.ARGUS_TEST_DATA;

// CHECK-MAT's authors publish the first three figures. The rest are from Python's statistics module.
test.skipIf(!DATA)("o4-mini agrees with exam experts as CHECK-MAT reports", () => {
  const { lines } = readCalibration(readFileSync(path.join(DATA, "calibration/check-mat-o4-mini.csv")));
  expect(agreementOf(lines)).toMatchObject({
    n: 122,
    exact: 66,
    mae: expect.closeTo(0.6557, 4),
    rmse: expect.closeTo(1.048027, 6),
    normalized_mae: expect.closeTo(0.242486, 6),
    pearson: expect.closeTo(0.496223, 6),
    ccc: expect.closeTo(0.482618, 6),
    totals: {
      mae: expect.closeTo(40 / 7),
      bias: expect.closeTo(20 / 7),
      max_abs: 11,
      within_one_point: false,
    },
  });
});
