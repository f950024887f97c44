import { sameCell } from "@/lib/core/cell";
import type { Row } from "@/lib/core/csv";
import { flatten } from "@/lib/core/flatten";
import { OUTCOMES } from "@/lib/core/outcome";
import type { Analysis } from "@/lib/operations/results/analysis-view";
import type { ProblemScores } from "@/lib/operations/results/list-problem-scores";
import type { Manifest } from "@/lib/operations/results/manifest-view";
import { retrievalColumnNames, retrievalColumns } from "@/lib/operations/retrieval/retrieval-columns";
import type { ItemView } from "@/lib/operations/runs/list-run-items";
import type { RunSummary, RunView } from "@/lib/operations/runs/run-view";
import { retrievalRows } from "./retrieval-rows";
import { suiteRows } from "./suite-rows";
import { bounds, tableOfRun, type NamedTable } from "./table-of";

export function cellsTable(run: RunView): NamedTable {
  const rows = run.progress.cells.map((progress) => {
    const cell = run.cells.find((each) => sameCell(each, progress));
    const { score, points, marks } = cell ?? {};
    const outcomes = OUTCOMES.map((outcome) => [`${outcome}_items`, cell?.outcomes[outcome]]);
    return {
      ...progress,
      ...retrievalColumns(cell ?? {}),
      status: run.status,
      score,
      points,
      marks,
      ...bounds(cell?.ci ?? null),
      ...Object.fromEntries(outcomes),
    };
  });
  const columns = [
    "status",
    "mode",
    "protocol",
    "done",
    "total",
    "score",
    "ci_low",
    "ci_high",
    "points",
    "marks",
  ];
  return tableOfRun(
    run,
    "cells",
    [...columns, ...OUTCOMES.map((outcome) => `${outcome}_items`), ...retrievalColumnNames(run.cells)],
    rows,
  );
}

/** One figure a row, for a pivot table. */
export function analysisTable({ run, cells, gaps, breakdowns, contests, probe }: Analysis): NamedTable {
  const rows: Row[] = [
    ...cells.map(({ mode, protocol, score, ci, points, marks, rank, cost }) => ({
      ...{ measure: "score", mode, protocol, value: score, ...bounds(ci), points, marks },
      ...{ rank_best: rank?.[0], rank_worst: rank?.[1], cost },
    })),
    ...suiteRows({ cells, probe }),
    ...gaps.map(({ name, ci, ...gap }) => ({ measure: "gap", group: name, ...gap, ...bounds(ci) })),
    ...retrievalRows(cells),
    ...(breakdowns ?? []).flatMap(({ mode, protocol, by_tag, by_position }) =>
      [
        ...by_tag.map((group) => ({ ...group, measure: "topic", group: group.tag, group_name: group.name })),
        ...by_position.map((group) => ({
          ...group,
          measure: "position",
          group: `${group.position}${group.and_later ? " and later" : ""}`,
        })),
      ].map(({ ci, ...group }) => ({ ...group, mode, protocol, value: group.score, ...bounds(ci) })),
    ),
    ...cells.flatMap(({ mode, protocol, outcomes, error_types }) =>
      Object.entries({ outcome: outcomes, error_type: error_types }).flatMap(([measure, counts]) =>
        Object.entries(counts).map(([group, value]) => ({ measure, mode, protocol, group, value })),
      ),
    ),
  ];
  const figure = ["measure", "mode", "protocol", "group", "group_name", "value", "ci_low", "ci_high"];
  const basis = ["points", "marks", "problems", "subquestions", "rank_best", "rank_worst", "cost"];
  return tableOfRun(
    run,
    "analysis",
    [...figure, ...basis, ...(contests.length > 0 ? ["medal", "hold_out"] : [])],
    rows,
  );
}

export function problemScoresTable({ run, cells, problems }: ProblemScores): NamedTable {
  const rows = problems.flatMap(({ id, marks, points }) =>
    cells.map((cell, at) => ({ problem: id, ...cell, points: points[at], marks })),
  );
  return tableOfRun(run, "problems", ["problem", "mode", "protocol", "points", "marks"], rows);
}

export function itemsTable({ run, items }: { run: RunSummary; items: ItemView[] }): NamedTable {
  const rows = items.map(
    ({ problem_id, sub_id, mode, protocol, outcome, score, full_mark, answer, ...item }) => ({
      ...{ problem_id, sub_id, mode, protocol, outcome, score, full_mark, answer },
      ruling: item.ruling?.kind,
      error_types: item.verdict?.error_types.join(" "),
      flags: item.flags.join(" "),
      rubric: item.rubric.map((line, at) => `[${at + 1}] ${line}`).join("\n"),
      verdict:
        item.verdict?.answer_atoms?.map(({ text, matches }) => `[${matches ?? "none"}] ${text}`).join("\n") ??
        item.verdict?.rubric_points
          .map((point) => `[${point.index}] ${point.awarded}: ${point.reason}`)
          .join("\n"),
    }),
  );
  const marks = ["problem_id", "sub_id", "mode", "protocol", "outcome", "score", "full_mark", "ruling"];
  return tableOfRun(run, "items", [...marks, "error_types", "flags", "answer", "rubric", "verdict"], rows);
}

export function manifestTable(manifest: Manifest): NamedTable {
  const rows = flatten(manifest).map(([field, value]) => ({ field, value }));
  return tableOfRun(manifest.run, "manifest", ["field", "value"], rows);
}
