import { expect, test } from "vitest";
import { readReported } from "./read-reported";

const CLEAN = "model,input,full_problem,sequential_carry\nÉlan 2,text_reader,41.5,47\nBrio,multimodal,8,\n";
const ROWS = [
  { name: "Élan 2", mode: "text_reader", scores: { full_problem: 41.5, sequential_carry: 47 } },
  { name: "Brio", mode: "multimodal", scores: { full_problem: 8 } },
];

test.each<[string, string | Buffer]>([
  ["a clean file", CLEAN],
  ["a byte-order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["UTF-16 with tabs", Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["semicolons and decimal commas", `sep=;\n${CLEAN.replaceAll(",", ";").replace("41.5", "41,5")}`],
  ["a title, empty rows and a footnote", `Our results,,,\n,,,\n${CLEAN}\nSource: a paper,,,\n`],
  [
    "labels, per cent signs and another column",
    'Notes,Model,Input mode,Full problem (%),Sequential Carry\nx, "Élan 2",Text + reader,41.5 %,47%\n,Brio,MULTIMODAL,8.00,n/a',
  ],
])("reads %s", (_, file) => {
  expect(readReported(Buffer.from(file)).rows).toEqual(ROWS);
});

test.each<[string, string | Buffer, RegExp]>([
  ["an empty file", "", /no header row/],
  ["a header alone", "model,input,full_problem", /no rows/],
  ["a workbook", Buffer.from("PK\x03\x04"), /workbook/],
  ["an open quotation", `${CLEAN}"Cut,text,1,2`, /never closed/],
  ["no input column", "model,full_problem\nA,1", /line 1: has no "input" column/],
  ["a repeated column", "model,input,full_problem,Full problem\nA,text,1,2", /Full problem: repeats/],
  ["a repeated row", `${CLEAN}brio,multimodal,9,`, /line 4: repeats .* line 3/],
  ["a bare decimal comma", CLEAN.replace("41.5", "41,5"), /line 2: has more cells/],
  ["a negative score", CLEAN.replace("47", "-4"), /line 2: sequential_carry: must be a number from 0 to 100/],
  ["a row with no score", CLEAN.replace("8", ""), /line 3: has no score/],
])("refuses %s", (_, file, message) => {
  expect(() => readReported(Buffer.from(file))).toThrow(message);
});

test("warns of scores that look like fractions", () => {
  const { warnings } = readReported(Buffer.from("model,full_problem\nA,0.54"), "text");
  expect(warnings).toEqual([expect.stringContaining("percentages")]);
});
