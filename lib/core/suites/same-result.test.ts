import { expect, it } from "vitest";
import { sameResult } from "./same-result";

it.each([
  ["**v = 4.43 m/s**.", "4.4 m/s", true],
  ["4.4 m s⁻¹", "4.4 m/s", true],
  ["$3.2 \\times 10^{-4}$ \\text{mol}", "0.00032 mol", true],
  ["1,200", "1.2e3 J", true],
  ["\\frac{1}{4}", "0.25", true],
  ["The Mitochondrion.", "mitochondrion", true],
  ["4.6 m/s", "4.4 m/s", false],
  ["-4.4", "4.4", false],
  ["4.4 km", "4.4 m", false],
  ["2\\pi", "2", false],
  ["10^{-3} M", "0.001 M", true],
  ["10^{-3} M", "10^{-5} M", false],
  ["9.8 m s⁻²", "9.8 m/s^2", true],
  ["5 m/s^2", "5 m/s", false],
  ["1 : 2", "1:2", true],
  ["1:2", "1:3", false],
  ["2x+1", "2x+3", false],
  ["2,3-dimethylbutane", "2,2-dimethylbutane", false],
  ["3.2*10^-4", "0.00032", true],
  ["unknown", "4.4", false],
])("%s against %s is %s", (stated, expected, same) => {
  expect(sameResult(stated, expected)).toBe(same);
});
