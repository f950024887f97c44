import { readDefaultBoard } from "@/lib/operations/benchmarks/default-board";
import type { Context } from "@/lib/operations/context";
import type { BoardChoice } from "./board-query";
import { hasEntries } from "./choose-board";
import { currentMemo } from "./current-memo";
import { loadCatalogue } from "./load-catalogue";

export interface HomeBoard {
  /** Null where nothing is imported and every reported table is hidden. */
  slug: string | null;
  choice: BoardChoice;
  /** No benchmark has been imported. */
  firstRun: boolean;
}

/** The maintainers' choice while it exists; else a benchmark with entries, an imported one, or a shipped table. */
export async function getHomeBoard(ctx: Context): Promise<HomeBoard> {
  const memo = await currentMemo(ctx);
  const catalogue = await loadCatalogue(ctx, memo);
  const firstRun = catalogue.every(({ splits }) => splits.length === 0);
  const { benchmark, split, mode, protocol } =
    (await memo("default board", () => readDefaultBoard(ctx.db))) ?? {};

  const chosen = catalogue.find(({ slug }) => slug === benchmark);
  if (chosen !== undefined) {
    const shown = chosen.splits.some(({ name, visibility }) => name === split && visibility !== "private");
    return { slug: chosen.slug, choice: { split: shown ? split : undefined, mode, protocol }, firstRun };
  }
  const fallback = catalogue.find(({ splits }) => splits.some(hasEntries)) ?? catalogue[0];
  return { slug: fallback?.slug ?? null, choice: {}, firstRun };
}
