import fc from "fast-check";
import { expect, test } from "vitest";
import { classifyError } from "./classify-error";
import { ServerError } from "./server-error";

const target = { api: "openai_chat", maxOutputTokens: 32_000, tokenCapName: "max_tokens", temperature: null };

function classOf(status, error, headers = {}) {
  const body = JSON.stringify({ error: typeof error === "string" ? { message: error } : error });
  const ending = classifyError(new ServerError(status, body, headers), target, false);
  return ending.ok ? ending.outcome : ending.fault.kind;
}

const LIMIT = "This model's maximum context length is 32768 tokens.";

test.each([
  `${LIMIT} However, your request has 40000 input tokens.`,
  `${LIMIT} However, you requested 72000 tokens (40000 in the messages, 32000 in the completion).`,
  `${LIMIT} However, you requested about 72,000 tokens (39000 of text input, 1000 of image input, 32000 in the output).`,
  "The input (40000 tokens) is longer than the model's context length (32768 tokens).",
  "the request exceeds the available context size, try increasing it",
  "input length and `max_tokens` exceed context limit: 200001 + 32000 > 200000",
])("a prompt too long by itself is too_long: %s", (message) => {
  expect(classOf(400, message)).toBe("too_long");
});

test.each([
  `${LIMIT} However, you requested 33000 tokens (1000 in the messages, 32000 in the completion).`,
  `${LIMIT} However, you requested 33000 tokens.`,
  `${LIMIT} However, you requested 32000 output tokens and your prompt contains at least 769 input tokens.`,
  `'max_tokens' or 'max_completion_tokens' is too large: 32000. ${LIMIT} Your request has 1000 input tokens.`,
  "Requested token count exceeds the model's maximum context length of 32768 tokens. You requested a total of 33000 tokens: 1000 tokens from the input messages and 32000 tokens for the completion.",
  "max_tokens is too large: 32000. This model supports at most 16384 completion tokens.",
  "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]",
  "max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens",
])("a cap that does not fit is a fault, never a zero: %s", (message) => {
  expect(classOf(400, message)).toBe("rejected");
});

test.each([
  [
    413,
    { message: "Request too large on tokens per minute (TPM)", code: "rate_limit_exceeded" },
    "throttled",
  ],
  [413, "Input is too long.", "rejected"],
  [429, "Prompt is too long for your tier.", "throttled"],
  [500, LIMIT, "server_error"],
  [500, { message: "The content filter is down", code: "content_filter" }, "server_error"],
  [403, "This model requires moderation. Your input was flagged for a reason.", "refused"],
  [403, "Forbidden", "unauthorized"],
  [400, "model-b is not a valid model ID", "not_found"],
  [400, "Unrecognized request argument supplied: max_tokens", "token_cap_name"],
  [422, { detail: [{ type: "extra_forbidden", loc: ["body", "max_tokens"] }] }, "token_cap_name"],
  [400, { message: "Provider returned error", metadata: { raw: "prompt is too long: 9 > 8" } }, "too_long"],
  [400, `Bad field. ${"x".repeat(600)} The prompt is too long, says the question.`, "rejected"],
  [null, { message: "Upstream", code: "429" }, "throttled"],
  [null, "Something happened", "server_error"],
])("%s with %j is %s", (status, error, expected) => {
  expect(classOf(status, error)).toBe(expected);
});

test.each([
  [{ "retry-after": "1.5" }, "", 1500],
  [{ "retry-after": "9", "retry-after-ms": "250" }, "", 250],
  [{ "retry-after": "999999999999" }, "", 3_600_000],
  [{ "retry-after": "Mon, 01 Jan 2001 00:00:00 GMT" }, "", 0],
  [{ "retry-after": "soon" }, "", null],
  [{}, '{"error": {"details": [{"retryDelay": "12s"}]}}', 12_000],
])("the wait in %j %s is %s ms", (headers, body, wait) => {
  expect(classifyError(new ServerError(429, body, headers), target, false).fault.retryAfterMs).toBe(wait);
});

test("an error of any shape is a fault, and never throws", () => {
  const value = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1, valueOf: 1 }));
  const error = fc.record(
    { code: value, status: value, message: value, metadata: value },
    { requiredKeys: [] },
  );
  const status = fc.option(fc.integer({ min: 300, max: 599 }));
  fc.assert(
    fc.property(
      status,
      error,
      (code, error) => !classifyError(new ServerError(code, JSON.stringify({ error }), {}), target, false).ok,
    ),
    { seed: 1, numRuns: 500 },
  );
});
