import { expect, test } from "vitest";
import { PRESETS } from "@/lib/core/presets";
import { baseUrlFault, normalizeBaseUrl } from "./base-url";

test.each([
  ["api.example.com/v1", "full URL"],
  ["localhost:8000", "full URL"],
  ["ftp://api.example.com", "https://"],
  ["http://api.example.com/v1", "Plain HTTP"],
  ["https://me:secret@api.example.com", "password"],
  ["https://api.example.com/v1?key=secret", "must not hold a key"],
  ["https://10.0.0.1/v1", "ARGUS_ALLOW_HOSTS"],
  ["https://0x7f.1/v1", "not a public address"],
  ["https://[::ffff:10.0.0.1]/v1", "not a public address"],
  ["https://api.LOCALHOST./v1", "not a public address"],
  ["http://simulator.invalid/v1", "reserved"],
])("%s is refused: %s", (url, advice) => {
  expect(baseUrlFault(url, ["simulator.invalid"])).toContain(advice);
  expect(baseUrlFault(url, [])).not.toContain("secret");
});

test("every preset can be registered, the local ones once allowed", () => {
  expect(PRESETS.filter(({ baseUrl }) => baseUrlFault(baseUrl, ["localhost"]) !== null)).toEqual([]);
});

test.each([
  [" https://API.example.com/v1/ ", "openai_chat", "https://api.example.com/v1"],
  ["https://api.example.com/", "openai_chat", "https://api.example.com"],
  [
    "https://api.example.com/d/chat/completions/?api-version=1#top",
    "openai_chat",
    "https://api.example.com/d?api-version=1",
  ],
  ["https://api.example.com/v1/responses", "openai_responses", "https://api.example.com/v1"],
  ["https://api.example.com/v1/messages", "anthropic", "https://api.example.com/v1"],
  ["https://api.example.com/v1beta/models/m:generateContent", "gemini", "https://api.example.com/v1beta"],
])("%j for %s is %s", (url, api, expected) => {
  expect(normalizeBaseUrl(url, api)).toBe(expected);
});
