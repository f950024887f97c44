import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { boardQuerySchema } from "./board-query";
import type { Leaderboard } from "./board-view";
import { currentMemo } from "./current-memo";
import { readBoard } from "./read-board";

export async function getLeaderboard(ctx: Context, slug: string, input: unknown): Promise<Leaderboard> {
  const query = parseInput(boardQuerySchema, input);
  return (await readBoard(ctx, await currentMemo(ctx), slug, query)).leaderboard;
}
