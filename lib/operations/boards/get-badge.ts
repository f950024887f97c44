import { makeBadge } from "badge-maker";
import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { fitsCell, type Cell } from "@/lib/core/cell";
import { formatRank } from "@/lib/core/format-figures";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { boardCaption } from "./board-caption";
import { boardChoiceSchema, type BoardChoice } from "./board-query";
import type { Leaderboard } from "./board-view";
import { currentMemo, type Memo } from "./current-memo";
import { readBoard } from "./read-board";

export const badgeQuerySchema = boardChoiceSchema.extend({
  run: z.string().optional().describe("An entry's run. Left out, the badge shows the leader"),
});

const COLOURS = { measured: "#0b6468", simulated: "#65409f", other: "#566065" };

/** A run's badge follows it to its own board, so that a README outlives a change of judge or questions. */
async function placeOf({ db }: Context, memo: Memo, runId: string, asked: BoardChoice): Promise<BoardChoice> {
  const cells = await memo(`cells ${runId}`, async () =>
    db.cellScore.findMany({
      where: { runId, scoring: { run: { review: "published" } } },
      select: { boardId: true, mode: true, protocol: true },
      orderBy: [{ scoring: { createdAt: "desc" } }, { mode: "asc" }, { protocol: "asc" }],
    }),
  );
  const cell = cells.find(
    (each) => (asked.board ?? each.boardId) === each.boardId && fitsCell(each as Cell, asked),
  );
  if (cell === undefined) throw notFound("entry");
  return boardChoiceSchema.parse({ ...asked, board: cell.boardId, protocol: cell.protocol });
}

function reading(leaderboard: Leaderboard, run?: string): { message: string; color: string } {
  const { entries, leaders, mode, total } = leaderboard;
  const entry = entries.find((candidate) => candidate.run === run);
  if (run !== undefined && entry === undefined) throw notFound("entry");
  const shown = entry ?? leaders.find((leader) => leader.mode === mode)?.first;
  if (!shown) return { message: "no entries", color: COLOURS.other };
  const reported = "reported" in shown && shown.reported;
  const parts = [
    entry
      ? `${entry.score.toFixed(1)} · rank ${formatRank(entry.rank)} of ${total}`
      : `${shown.name} ${shown.score.toFixed(1)}`,
    shown.simulated && "simulated",
    shown.exposed && "exposed",
    reported && "reported",
  ];
  const color = shown.simulated ? COLOURS.simulated : reported ? COLOURS.other : COLOURS.measured;
  return { message: parts.filter(Boolean).join(" · "), color };
}

/** An SVG image for a README. */
export async function getBadge(ctx: Context, slug: string, input: unknown): Promise<string> {
  const { run, ...asked } = parseInput(badgeQuerySchema, input);
  const memo = await currentMemo(ctx);
  const choice = run === undefined ? asked : await placeOf(ctx, memo, run, asked);
  const { leaderboard } = await readBoard(ctx, memo, slug, choice);
  return makeBadge({
    label: `${leaderboard.title}: ${boardCaption(leaderboard)}`,
    ...reading(leaderboard, run),
  });
}
