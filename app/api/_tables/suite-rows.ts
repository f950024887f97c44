import type { Row } from "@/lib/core/csv";
import type { Analysis } from "@/lib/operations/results/analysis-view";
import { bounds } from "./table-of";

/** What a suite adds to a run's analysis, one figure a row. */
export function suiteRows({ cells, probe }: Pick<Analysis, "cells" | "probe">): Row[] {
  return [
    ...cells.flatMap(({ mode, protocol, contests = [], subjects = [], unreadable }) =>
      [
        ...contests.map(({ id, score, ...contest }) => ({
          measure: "contest",
          group: id,
          value: score,
          ...contest,
        })),
        ...subjects.map(({ subject, score, ci }) => ({
          measure: "subject",
          group: subject,
          value: score,
          ...bounds(ci),
        })),
        ...(unreadable === undefined ? [] : [{ measure: "unreadable", value: unreadable }]),
      ].map((row) => ({ ...row, mode, protocol })),
    ),
    ...Object.entries(probe ?? {}).map(([group, value]) => ({ measure: "probe", group, value })),
  ];
}
