import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evidenceLocator } from "./locate-evidence";

const highlighted = (answer: string, quotation: string) =>
  evidenceLocator(answer)(quotation)?.map(({ start, end }) => answer.slice(start, end)) ?? null;

describe("evidenceLocator", () => {
  it.each([
    ["an exact quotation", "So pH = 4.76 here", "pH = 4.76", ["pH = 4.76"]],
    ["other white space", "So pH\u00a0=\n  4.76 here", "pH=4.76", ["pH\u00a0=\n  4.76"]],
    ["emphasis", "It is **very** `acidic` now", "is very acidic now", ["is **very** `acidic` now"]],
    ["typography", "It’s “cold” at −5 °C", `It's "cold" at -5`, ["It’s “cold” at −5"]],
    ["subscripts", "🧪 gives H₂O only", "gives H_2O", ["gives H₂O"]],
    ["doubled backslashes", "so \\(\\Delta G < 0\\).", "$\\\\Delta G < 0$", ["\\Delta G < 0"]],
    ["escaped breaks and quotes", 'a "b"\nc', 'a \\"b\\"\\nc', ['a "b"\nc']],
    ["a command read as a line break", "x \\nprec y", "x \nprec y", ["x \\nprec y"]],
    ["marks around it", "the anode corrodes", "“anode corrodes”", ["anode corrodes"]],
    ["ellipses", "one two three four five", "…one ... three [...] five", ["one", "three", "five"]],
    ["the answer's own ellipsis", "n = 1,  2, … 9", "1, 2, ... 9", ["1,  2, … 9"]],
  ])("allows for %s", (_name, answer, quotation, expected) => {
    expect(highlighted(answer, quotation)).toEqual(expected);
  });

  it.each([
    ["another number", "pH = 4.76", "pH = 4.67"],
    ["another sign", "E = 5 V", "E = -5 V"],
    ["another element", "the metal is Co", "the metal is CO"],
    ["another isomer", "F/C=CF", "F/C=C\\F"],
    ["digits run together", "x = 2*3", "x = 23"],
    ["a power run together", "x = 10³", "x = 103"],
    ["parts out of order", "one two three", "three ... one"],
    ["one invented part", "one two three", "one ... four"],
    ["nothing", "one", " "],
    ["only an ellipsis", "one", "..."],
  ])("does not find %s", (_name, answer, quotation) => {
    expect(evidenceLocator(answer)(quotation)).toBeNull();
  });

  it("finds any run of words, however it is spaced", () => {
    const words = fc.array(fc.stringMatching(/^[a-zA-Z0-9=+é]{1,6}$/), { minLength: 3 });
    fc.assert(
      fc.property(words, fc.constantFrom("  ", "\n", " ** "), (all, gap) => {
        const quoted = all.slice(1, -1);
        const [found] = highlighted(all.join(gap), quoted.join(" "));
        expect(found.replace(/[\s*]/g, "")).toBe(quoted.join(""));
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});
