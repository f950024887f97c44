import { expect, test } from "vitest";
import { visibleText } from "./visible-text";

test.each([
  [" Neon\n", " Neon\n"],
  ["<think>Argon?</think>\n\nNeon", "Neon"],
  ["Argon?</think>Neon", "Neon"],
  ["Argon?</think>Xenon?</think>Neon", "Neon"],
  ["<think>Argon?</think>Neon</think>", "Neon"],
  ["<think>Argon?</think>(a) Neon <think>Hm.</think>(b) 10", "(a) Neon (b) 10"],
  ["[THINK]Argon?[/THINK]Neon", "Neon"],
  ["\n<think>Argon, or", ""],
  ["Argon?</think>", ""],
  ["The tag <think> is quoted.", "The tag <think> is quoted."],
])("%j shows %j", (reply, visible) => {
  expect(visibleText(reply)).toBe(visible);
});
