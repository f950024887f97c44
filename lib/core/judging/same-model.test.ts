import { expect, it } from "vitest";
import { looksLikeSameModel } from "./same-model";

it.each([
  ["gpt-4o", "openai/gpt-4o-2024-08-06", true],
  ["claude-sonnet-4-5", "us.anthropic.claude-sonnet-4-5-20250929-v1:0", true],
  ["claude-sonnet-4.5", "claude-sonnet-4-5@20250929", true],
  ["models/gemini-2.5-pro", "gemini-2.5-pro-preview-05-06", true],
  ["Qwen/Qwen2.5-72B-Instruct-AWQ", "qwen2.5:72b", true],
  ["gpt-4o", "gpt-4o-mini", false],
  ["llama-3.1-405b", "llama-3.1-70b", false],
  ["gemini-2.5-pro", "gemini-1.5-pro", false],
  ["chat", "latest", false],
])("%s and %s: %s", (a, b, expected) => {
  expect(looksLikeSameModel(a, b)).toBe(expected);
});
