import { expect, test } from "vitest";
import { extraBodyFault } from "./extra-body";

test.each([
  { reasoning_effort: "high", top_p: 0.9, n: 1, store: false, transforms: [] },
  { thinking: { type: "enabled", budget_tokens: 2000 } },
  { reasoning: { max_tokens: 2000 }, chat_template_kwargs: { enable_thinking: true } },
  { generationConfig: { thinkingConfig: { thinkingBudget: 0 } } },
])("%j may be added", (body) => {
  expect(extraBodyFault(body)).toBeNull();
});

test.each([
  ...`messages input contents system instructions system_instruction model stream max_tokens max_completion_tokens
      tools web_search_options plugins previous_response_id __proto__`
    .split(/\s+/)
    .map((name) => [{ [name]: null }, name]),
  [{ n: 2 }, "n"],
  [{ store: true }, "store"],
  [{ store: null }, "store"],
  [{ truncation: "auto" }, "truncation"],
  [{ generationConfig: null }, "generationConfig"],
  [{ generationConfig: { max_output_tokens: 9 } }, "generationConfig.max_output_tokens"],
  [{ generationConfig: { candidateCount: 2 } }, "generationConfig.candidateCount"],
])("%j is refused by name", (body, name) => {
  expect(extraBodyFault(body)).toContain(`"${name}"`);
});
