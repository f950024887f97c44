import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { PausePanel } from "./pause-panel";

function panel(party, own = true) {
  const run = { id: "r", own, endpoint: "model-id", retriever: { endpoint: "retriever-id" }, stuck: [] };
  const pause = { party, code: "unauthorized", started_at: "2026-01-01T00:00:00Z", detail: null };
  return renderToStaticMarkup(<PausePanel run={run} pause={pause} maintainer={!own} />);
}

test.each([
  ["endpoint", "/endpoints/model-id"],
  ["retriever", "/endpoints/retriever-id"],
])("when the %s refuses its key, the owner can give another or open it", (party, page) => {
  expect(panel(party)).toContain('name="api_key"');
  expect(panel(party)).toContain(`href="${page}"`);
});

test("nobody is asked for a key that is not theirs", () => {
  expect(panel("judge")).not.toContain("api_key");
  expect(panel("generator")).not.toContain("api_key");
  expect(panel("retriever", false)).not.toContain("api_key");
});
