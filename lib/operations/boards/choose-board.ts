import { invalidField, notFound } from "@/lib/core/argus-error";
import { MODE_IDS, type ModeId } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import type { ReportedTable } from "@/lib/core/reported-table";
import { required } from "@/lib/core/required";
import type { BoardChoice } from "./board-query";
import type { BoardSummary } from "./board-view";
import type { ListedBenchmark, ListedSplit } from "./load-catalogue";

export interface ChosenBoard {
  split: ListedSplit | null;
  mode: ModeId;
  board: BoardSummary | null;
  tables: ReportedTable[];
}

export function hasEntries({ boards }: ListedSplit): boolean {
  return boards.some(({ runs }) => runs > 0);
}

/** The board for the current questions and grading if it has an entry, else the one last published to. */
export function defaultBoard(split: ListedSplit | null, mode: ModeId): BoardSummary | null {
  const filled = split?.boards.filter((board) => board.mode === mode && board.runs > 0) ?? [];
  return filled.find(({ current }) => current) ?? filled[0] ?? null;
}

/** One with entries in the mode asked for, or in any; among those, one that is held out. */
function defaultSplit(splits: ListedSplit[], mode?: ModeId): ListedSplit | null {
  const shown = splits.filter(({ visibility }) => visibility !== "private");
  const inMode = shown.filter((split) => mode !== undefined && defaultBoard(split, mode) !== null);
  const best = [inMode, shown.filter(hasEntries), shown, splits].find(({ length }) => length > 0) ?? [];
  return best.find(({ visibility }) => visibility === "held_out") ?? best[0] ?? null;
}

function citedBoard({ splits }: ListedBenchmark, choice: BoardChoice): BoardSummary | undefined {
  if (choice.board === undefined) return undefined;
  const board = splits.flatMap(({ boards }) => boards).find(({ id }) => id === choice.board);
  if (board === undefined) throw notFound("board");
  for (const field of ["split", "mode"] as const) {
    if ((choice[field] ?? board[field]) !== board[field])
      throw invalidField(field, `must be ${board[field]} for this board`);
  }
  return board;
}

export function chooseBoard(benchmark: ListedBenchmark, choice: BoardChoice): ChosenBoard {
  const cited = citedBoard(benchmark, choice);
  const splitName = cited?.split ?? choice.split;
  const split =
    splitName === undefined
      ? defaultSplit(benchmark.splits, choice.mode)
      : (benchmark.splits.find(({ name }) => name === splitName) ?? null);
  // An address that names a split works before the benchmark is imported as well as after.
  if (split === null && benchmark.splits.length > 0) throw notFound("split");

  const tables = benchmark.reported.filter((table) => table.split === null || table.split === split?.name);
  const { modes, headlineMode } = kindOf(benchmark);
  const opening = headlineMode ?? required(modes[0], "mode");
  const inOrder = [opening, ...MODE_IDS];
  const mode =
    cited?.mode ??
    choice.mode ??
    inOrder.find((id) => defaultBoard(split, id) !== null) ??
    inOrder.find((id) => tables.some(({ rows }) => rows.some((row) => row.mode === id))) ??
    opening;
  return { split, mode, board: cited ?? defaultBoard(split, mode), tables };
}
