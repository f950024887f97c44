import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { flatten } from "@/lib/core/flatten";
import { findNotation } from "@/lib/core/text/find-notation";
import { typeset } from "@/lib/core/text/typeset";

const DATA = process.env.ARGUS_TEST_DATA;

function textsIn(folder: string): string[] {
  const files = readdirSync(`${DATA}/${folder}`, { recursive: true }).filter((name) =>
    name.endsWith(".jsonl"),
  );
  const lines = files.flatMap((name) => readFileSync(`${DATA}/${folder}/${name}`, "utf8").split("\n"));
  const values = lines.filter((line) => line.trim()).flatMap((line) => flatten(JSON.parse(line)));
  return [...new Set(values.map(([, value]) => value).filter((value) => typeof value === "string"))];
}

test.skipIf(!DATA)("real formulae are typeset, but for those with a slip in their TeX", () => {
  const formulae = [...textsIn("chemargus"), ...textsIn("olympiads")]
    .flatMap(findNotation)
    .filter(({ kind }) => kind === "formula");
  const broken = formulae.filter(({ tex, display }) => typeset(tex, display) === null).map(({ tex }) => tex);
  expect(formulae.length).toBeGreaterThan(3000);
  expect(new Set(broken)).toEqual(
    new Set([
      String.raw`\mathrm{N_2H_4\dotH_2O}`,
      String.raw`B_{\prep}`,
      String.raw`(\frac{1}{4}, \frac{1}{8}})`,
      String.raw`f_{\mathrm{b}} = 20 \mathrm{Hz}}`,
    ]),
  );
});
