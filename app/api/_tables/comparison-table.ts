import type { Comparison } from "@/lib/operations/comparisons/compare-runs";
import { bounds, resultKind, tableOf, type NamedTable } from "./table-of";

export function comparisonTable(comparison: Comparison): NamedTable {
  const { a, b, mode, protocol, difference, significant, problems } = comparison;
  const { benchmark, split } = a.run;
  const sides = Object.entries({ a, b }).flatMap(([side, { run }]) => [
    [side, run.id],
    [`${side}_name`, run.name],
    [`${side}_review`, run.review],
  ]);
  return tableOf(
    `${benchmark}-${a.run.name}-against-${b.run.name}`,
    {
      result: resultKind(comparison.simulated),
      ...Object.fromEntries(sides),
      benchmark,
      split,
      mode,
      protocol,
    },
    [
      "scope",
      "tag",
      "tag_name",
      "problems",
      "a_score",
      "b_score",
      "difference",
      "ci_low",
      "ci_high",
      "significant",
    ],
    [
      {
        scope: "all",
        problems,
        a_score: a.score,
        b_score: b.score,
        difference,
        significant,
        ...bounds(comparison.ci),
      },
      ...(comparison.by_tag ?? []).map(({ ci, ...tag }) => ({
        ...{ ...tag, scope: "topic", tag_name: tag.name },
        ...{ a_score: tag.a, b_score: tag.b, ...bounds(ci) },
      })),
    ],
  );
}
