import { expect, test } from "vitest";
import { headersFault } from "./extra-headers";

test("a gateway's own headers may be added", () => {
  expect(
    headersFault({ Authorization: "Basic abc", "anthropic-beta": "a,b", "X-Title": "A board" }),
  ).toBeNull();
});

test.each([
  { Host: "secret" },
  { "Transfer-Encoding": "secret" },
  { connection: "secret" },
  { "Content-Length": "secret" },
  { "Proxy-Authorization": "secret" },
  { "X-Key": "secret\r\nHost: other" },
  { "X-Key: secret": "" },
  { "X-Key": "secret", "x-key": "secret" },
])("%j is refused without quoting the value", (headers) => {
  expect(headersFault(headers)).toMatch(/header/);
  expect(headersFault(headers)).not.toContain("secret");
});
