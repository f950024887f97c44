import { expect, test } from "vitest";
import { openingOf } from "./opening-of";

test.each([
  ["A purple salt\nSalt X is heated.\nName it.", "A purple salt · Salt X is heated. Name it."],
  ["Salt X is heated.\nName it.", "Salt X is heated. Name it."],
  ["Salt X is\nheated.", "Salt X is heated."],
  ["A sample of\nNaCl is heated.", "A sample of NaCl is heated."],
  ["Solve $x = a\nB$.", "Solve $x = a B$."],
])("only a title is set apart in %j", (text, opening) => {
  expect(openingOf(text, 100)).toBe(opening);
});

test("a cut never falls inside a formula", () => {
  expect(openingOf("The energy is $E = m c^2$ in all.", 20)).toBe("The energy is…");
});
