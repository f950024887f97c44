import { z } from "zod";
import { PROTOCOL_IDS, type ProtocolId } from "@/lib/core/cell";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer } from "@/lib/operations/permissions";
import { boardQuerySchema, type BoardQuery } from "./board-query";
import type { Entrant, Leaderboard } from "./board-view";
import { defaultBoard } from "./choose-board";
import { citeBoard } from "./cite-board";
import { currentMemo } from "./current-memo";
import { loadCatalogue, type ListedBenchmark, type ListedSplit } from "./load-catalogue";
import { readBoard } from "./read-board";
import { passesFilters } from "./select-entries";

const PAGE_SIZE = 25;

const pageQuerySchema = boardQuerySchema.extend({ page: z.coerce.number().int().min(1).default(1) });

export interface BoardPage {
  leaderboard: Leaderboard;
  /** What the address asked for, with the split, mode and protocol that it came to. */
  query: BoardQuery;
  benchmark: ListedBenchmark;
  split: ListedSplit | null;
  /** This page's: the entries, and after them the runs that skipped the chosen protocol. */
  rows: Entrant[];
  paging: { page: number; pages: number; matching: number };
  /** The protocols that any run on the board has. */
  protocols: ProtocolId[];
  /** Another board is the default for this split and mode. */
  superseded: boolean;
  otherBenchmarks: number;
  citation: string;
  publicUrl: string;
  maintainer: boolean;
}

export async function getBoardPage(ctx: Context, slug: string, input: unknown): Promise<BoardPage> {
  const { page: asked, ...query } = parseInput(pageQuerySchema, input);
  const memo = await currentMemo(ctx);
  const { benchmark, split, entrants, ...reading } = await readBoard(ctx, memo, slug, query);
  const { mode, protocol, board, entries, reported } = reading.leaderboard;
  const leaderboard = {
    ...reading.leaderboard,
    reported: reported.filter((row) => (row.mode ?? mode) === mode),
  };
  const ran = ({ cells }: Entrant, id: ProtocolId): boolean => cells.some((cell) => cell.protocol === id);

  const unranked = entrants.filter((entrant) => !ran(entrant, protocol) && passesFilters(entrant, query));
  const rows = [...entries, ...unranked];
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(asked, pages);
  const usual = defaultBoard(split, mode);
  return {
    leaderboard,
    query: { ...query, split: split?.name, mode, protocol },
    benchmark,
    split,
    rows: rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    paging: { page, pages, matching: rows.length },
    protocols: PROTOCOL_IDS.filter((id) => id === protocol || entrants.some((entrant) => ran(entrant, id))),
    superseded: usual !== null && usual.id !== board?.id,
    otherBenchmarks: (await loadCatalogue(ctx, memo)).length - 1,
    citation: citeBoard(leaderboard, ctx.settings.publicUrl),
    publicUrl: ctx.settings.publicUrl,
    maintainer: isMaintainer(ctx.actor),
  };
}
