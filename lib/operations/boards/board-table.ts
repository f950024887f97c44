import type { CsvTable, Row } from "@/lib/core/csv";
import { kindOf } from "@/lib/core/kinds";
import type { Gap } from "@/lib/core/scoring/gaps";
import { retrievalColumnNames, retrievalColumns } from "@/lib/operations/retrieval/retrieval-columns";
import type { Leaderboard } from "./board-view";
import { suiteColumns, suiteRow } from "./suite-columns";

function gapColumns(gaps: Gap[]): Row {
  return Object.fromEntries(
    gaps.flatMap(({ name, value, ci }) => [
      [`${name}_gap`, value],
      [`${name}_gap_low`, ci?.[0]],
      [`${name}_gap_high`, ci?.[1]],
    ]),
  );
}

function entryRows({ entries, board, mode }: Leaderboard): Row[] {
  return entries.map(
    ({
      ci,
      rank,
      cells,
      gaps,
      contests,
      subjects,
      atoms,
      retrieval,
      retrieval_ci,
      micro_f1_ci,
      groups,
      ...entry
    }) => ({
      ...entry,
      ...suiteRow({ contests, subjects }),
      ...Object.fromEntries(cells.map(({ protocol, score }) => [protocol, score])),
      ...gapColumns(gaps),
      ...retrievalColumns({ ...entry, atoms, retrieval, retrieval_ci, micro_f1_ci, groups }),
      result: entry.simulated ? "simulated" : "measured",
      mode,
      board: board?.id,
      rank_best: rank[0],
      rank_worst: rank[1],
      ci_low: ci?.[0],
      ci_high: ci?.[1],
    }),
  );
}

function reportedRows({ reported }: Leaderboard): Row[] {
  return reported.map(({ name, mode, score, ci, scores, gaps, contests, source }) => ({
    ...Object.fromEntries(contests.map(({ id, marks, points }) => [`${id} / ${marks}`, points])),
    ...scores,
    ...gapColumns(gaps),
    result: "reported",
    name,
    mode,
    score,
    ci_low: ci?.[0],
    ci_high: ci?.[1],
    source: source.title,
    reported_by: source.credit,
    source_url: source.url,
  }));
}

/** Entries or reported scores, and never both: one sort in a spreadsheet would rank them together. */
export function boardTable(leaderboard: Leaderboard, table: "entries" | "reported"): CsvTable {
  const { benchmark, split, protocol, reported } = leaderboard;
  const { protocols, gaps } = kindOf(leaderboard);
  const opening = ["benchmark", "result", "name"];
  const scores = ["mode", "protocol", "score", "ci_low", "ci_high"];
  if (table === "reported") {
    const contests = new Set(
      reported.flatMap((row) => row.contests.map(({ id, marks }) => `${id} / ${marks}`)),
    );
    const source = ["source", "reported_by", "source_url"];
    return {
      columns: [
        ...opening,
        ...scores,
        ...protocols,
        ...contests,
        ...gaps.map((gap) => `${gap}_gap`),
        ...source,
      ],
      rows: reportedRows(leaderboard).map((row) => ({ ...row, benchmark, protocol })),
    };
  }
  return {
    columns: [
      ...[...opening, "organization", "split", ...scores, "rank_best", "rank_worst", ...protocols],
      ...suiteColumns(leaderboard.contests),
      ...gaps.flatMap((gap) => [`${gap}_gap`, `${gap}_gap_low`, `${gap}_gap_high`]),
      ...["cost", "submitted_by", "attempts", "exposed", "open_weights", "release_date", "published_at"],
      ...retrievalColumnNames(leaderboard.entries),
      ...["run", "board"],
    ],
    rows: entryRows(leaderboard).map((row) => ({ ...row, benchmark, split, protocol })),
  };
}
