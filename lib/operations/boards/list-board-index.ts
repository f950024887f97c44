import type { Context } from "@/lib/operations/context";
import type { Leaderboard } from "./board-view";
import { currentMemo } from "./current-memo";
import { loadCatalogue, type ListedBenchmark } from "./load-catalogue";
import { readBoard } from "./read-board";

export interface IndexItem {
  benchmark: ListedBenchmark;
  leaderboard: Leaderboard;
}

/** Every benchmark with the board that it opens on. */
export async function listBoardIndex(ctx: Context): Promise<IndexItem[]> {
  const memo = await currentMemo(ctx);
  const catalogue = await loadCatalogue(ctx, memo);
  return Promise.all(catalogue.map(({ slug }) => readBoard(ctx, memo, slug, {})));
}
