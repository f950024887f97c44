import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { kindOf } from "@/lib/core/kinds";
import { runCard } from "./run-card";

test("the preview of a retrieval run in all five modes has its score with retrieved documents", () => {
  const cells = kindOf({ kind: "retrieval" }).modes.map((mode) => ({
    ...{ mode, protocol: "single_turn", ci: null, score: 10 },
    ...(mode === "retrieved" && { score: 42.5, retrieval: {} }),
  }));
  const run = { name: "Sparse", organization: "Lab", benchmark_title: "Atlas", split: "dev", cells };
  expect(renderToStaticMarkup(runCard(run))).toContain("42.5");
});
