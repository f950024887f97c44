import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { BenchmarkHeader } from "./benchmark-header";

const header = (kind) =>
  renderToStaticMarkup(<BenchmarkHeader benchmark={{ slug: "b", title: "B", kind }} current="Settings" />);

test("only a benchmark with the oracle protocol has a tab for its results", () => {
  expect(header("rubric")).toContain("Oracle results");
  expect(header("suite")).toContain("Oracle results");
  expect(header("retrieval")).not.toContain("Oracle results");
});
