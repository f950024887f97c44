import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { boardCaption } from "./board-caption";
import { boardChoiceSchema } from "./board-query";
import type { Leaderboard } from "./board-view";
import { currentMemo } from "./current-memo";
import { readBoard } from "./read-board";

/** Drawing is slow, so all the addresses that come to one board share one picture. */
export async function getPreview(
  ctx: Context,
  slug: string,
  input: unknown,
  draw: (leaderboard: Leaderboard, caption: string) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const memo = await currentMemo(ctx);
  const { leaderboard } = await readBoard(ctx, memo, slug, parseInput(boardChoiceSchema, input));
  const caption = boardCaption(leaderboard);
  return memo(`preview ${slug} ${leaderboard.board?.id} ${caption}`, () => draw(leaderboard, caption));
}
