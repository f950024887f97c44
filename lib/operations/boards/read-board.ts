import { notFound } from "@/lib/core/argus-error";
import { MODE_IDS, PROTOCOL_IDS, type ModeId, type ProtocolId } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import { MODES } from "@/lib/core/modes";
import type { Context } from "@/lib/operations/context";
import { reportedView } from "@/lib/operations/reported/reported-view";
import type { BoardQuery } from "./board-query";
import type { Entrant, Leader, Leaderboard } from "./board-view";
import { chooseBoard, defaultBoard, type ChosenBoard } from "./choose-board";
import type { Memo } from "./current-memo";
import { findLeader } from "./find-leader";
import { loadCatalogue, type ListedBenchmark } from "./load-catalogue";
import { loadEntrants } from "./load-entrants";
import { entriesOf, matchesSearch, passesFilters, sortEntries } from "./select-entries";

export interface BoardReading extends ChosenBoard {
  leaderboard: Leaderboard;
  benchmark: ListedBenchmark;
  /** Before filters, and whichever protocols they ran. */
  entrants: Entrant[];
}

export async function findListed(ctx: Context, memo: Memo, slug: string): Promise<ListedBenchmark> {
  const benchmark = (await loadCatalogue(ctx, memo)).find((candidate) => candidate.slug === slug);
  if (benchmark === undefined) throw notFound("benchmark");
  return benchmark;
}

function defaultProtocol(headline: ProtocolId, entrants: Entrant[], { tables }: ChosenBoard): ProtocolId {
  const inOrder = [headline, ...PROTOCOL_IDS];
  return (
    inOrder.find((id) => entrants.some(({ cells }) => cells.some(({ protocol }) => protocol === id))) ??
    inOrder.find((id) => tables.some(({ rows }) => rows.some(({ scores }) => id in scores))) ??
    headline
  );
}

/** It only picks, filters and sorts: every score, interval and rank was stored by a worker. */
export async function readBoard(
  ctx: Context,
  memo: Memo,
  slug: string,
  query: BoardQuery,
): Promise<BoardReading> {
  const benchmark = await findListed(ctx, memo, slug);
  const kind = kindOf(benchmark);
  const chosen = chooseBoard(benchmark, query);
  const { split, mode, board, tables } = chosen;
  const { entrants, ranksPending, contests } = await loadEntrants(ctx.db, memo, board);
  const protocol = query.protocol ?? defaultProtocol(kind.headline, entrants, chosen);
  const entries = entriesOf(entrants, { mode, protocol });

  const leaders: Leader[] = [];
  for (const id of MODE_IDS) {
    const field = await loadEntrants(ctx.db, memo, id === mode ? board : defaultBoard(split, id));
    const first = findLeader(field.entrants, tables, { mode: id, protocol });
    const offered = kind.modes.includes(id) && !MODES[id].ablation;
    if (offered || id === mode || first !== null || field.entrants.length > 0)
      leaders.push({ mode: id, first });
  }

  const named = query.mode !== undefined || query.board !== undefined;
  const reportedModes: ModeId[] = named ? [mode] : [...new Set([mode, ...MODE_IDS])];
  const leaderboard: Leaderboard = {
    benchmark: slug,
    title: benchmark.title,
    kind: benchmark.kind,
    example: benchmark.example,
    split: split?.name ?? null,
    mode,
    protocol,
    board,
    contests,
    ranks_pending: ranksPending,
    total: entries.length,
    entries: sortEntries(
      entries.filter((entry) => passesFilters(entry, query)),
      query,
    ),
    reported: tables
      .flatMap((table) =>
        [...reportedModes, null].flatMap((id) => reportedView(table, { mode: id, protocol })),
      )
      .filter(({ name }) => matchesSearch(name, query.q)),
    leaders,
    boards: split?.boards.filter(({ runs }) => runs > 0) ?? [],
  };
  return { ...chosen, leaderboard, benchmark, entrants };
}
