import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { RunNotices } from "./run-notices";

const COMPLETED = {
  status: "completed",
  review: "pending",
  cells: [],
  retriever: null,
  dropped_modes: [],
  dropped_protocols: [],
};
const notices = (visibility) => renderToStaticMarkup(<RunNotices run={{ ...COMPLETED, visibility }} />);

test("a completed run is said to await publication, unless its split is private", () => {
  expect(notices("held_out")).toContain("waiting for a maintainer to publish it");
  expect(notices("private")).not.toContain("publish");
});
