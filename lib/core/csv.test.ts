import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { writeCsv } from "./csv";

const cellOf = (value) => parse(writeCsv({ columns: ["a", "b"], rows: [{ a: value }] }))[1][0];

test.each(["=1+1", "+1", "-1+A2", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1"])(
  "%j is not a formula",
  (text) => {
    expect(cellOf(text)).toBe(`'${text}`);
  },
);

test("numbers, booleans and other text are as they were", () => {
  const values = [-2.5, false, null, 'a,"b"\nc', "ΔH > 0"];
  expect(values.map(cellOf)).toEqual(["-2.5", "false", "", 'a,"b"\nc', "ΔH > 0"]);
});

test("a semicolon or a line break starts no cell of its own", () => {
  expect(writeCsv({ columns: ["a"], rows: [{ a: "x;=1" }, { a: "x\n=1" }] })).toBe(
    'a\r\n"x;=1"\r\n"x\n=1"\r\n',
  );
});

test("a text too long for a spreadsheet's cell is cut, and says so", () => {
  expect(cellOf("a".repeat(40_000))).toMatch(/^a{32000}… \[cut short/);
});
