import { expect, test } from "vitest";
import { Findings } from "./findings";
import { documentFault, jsonRecords } from "./json-records";

test.each([
  ['```json\n{"a": 1}\n```', "remove the ``` lines"],
  ['// Exported today\n{"a": 1}', "JSON has no comments"],
  ["{'a': 1}", "JSON needs double quotes"],
  ['{"full_mark": NaN}', "JSON has no NaN"],
  ['{"a": [1, 2,]}', "remove the comma"],
  ['{"a": "[x: NaN, \\" ,]" "b": 1}', /not valid JSON( at column \d+)?$/],
])("the fault in %j is named", (text, cause) => {
  const findings = new Findings();
  Array.from(jsonRecords(Buffer.from(text), "dataset.jsonl", findings));
  expect(() => findings.throwIfFaulty()).toThrow(cause);
  expect(documentFault(Buffer.from(text))).toMatch(cause);
});
