import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chemargus } from "@/lib/operations/reported/shipped/chemargus";
import { readReported } from "@/lib/packs/read-reported";

const data = process.env.ARGUS_TEST_DATA;

test.skipIf(!data)("the shipped ChemArgus table is the published one, as an import reads it", () => {
  const { rows, warnings } = readReported(readFileSync(join(data, "reported/chemargus-2026-09.csv")));
  expect(rows).toEqual(chemargus.rows);
  expect(warnings).toEqual([]);
});
