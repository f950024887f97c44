import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { MODE_IDS, PROTOCOL_IDS } from "@/lib/core/cell";
import { intervalSchema } from "@/lib/core/statistics/interval";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { seesSplit } from "@/lib/operations/permissions";
import { intervalOf } from "@/lib/operations/runs/run-summary";
import { cellFields } from "@/lib/operations/runs/run-view";
import { fromJson } from "@/lib/platform/database";
import type { BoardRanks } from "./rank-board";

export const leaderboardQuerySchema = z.object({
  split: z.string().optional(),
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
});

const entrySchema = z.object({
  run: z.string(),
  name: z.string(),
  organization: z.string(),
  score: z.number(),
  ci: intervalSchema.nullable(),
  rank: z.tuple([z.int(), z.int()]).describe("The best and the worst rank that it could hold"),
  simulated: z.boolean(),
});

export const leaderboardSchema = z.object({
  benchmark: z.string(),
  split: z.string(),
  ...cellFields,
  entries: z.array(entrySchema),
  reported: z.array(z.never()),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

const PUBLISHED = { scoring: { run: { review: "published" } } } as const;

export async function getLeaderboard(
  { db, actor }: Context,
  slug: string,
  input: unknown,
): Promise<Leaderboard> {
  const query = parseInput(leaderboardQuerySchema, input);
  const splits = await db.split.findMany({
    where: { benchmark: { slug }, name: query.split },
    orderBy: { name: "asc" },
  });
  const visible = splits.filter((split) => seesSplit(actor, split));
  const boards = await db.board.findMany({
    where: {
      mode: query.mode,
      cells: { some: PUBLISHED },
      grading: { answerKey: { questionSet: { splitId: { in: visible.map(({ id }) => id) } } } },
    },
    include: {
      grading: { select: { answerKey: { select: { questionSet: { select: { splitId: true } } } } } },
    },
    orderBy: { createdAt: "desc" },
  });
  const boardsOf = (splitId: string) =>
    boards.filter(({ grading }) => grading.answerKey.questionSet.splitId === splitId);
  const filled = visible.filter(({ id }) => boardsOf(id).length > 0);
  const split = filled.find(({ visibility }) => visibility === "held_out") ?? filled[0] ?? visible[0];
  if (split === undefined) throw notFound("benchmark or split");

  const mode =
    query.mode ??
    MODE_IDS.find((id) => boardsOf(split.id).some((board) => board.mode === id)) ??
    "multimodal";
  const board = boardsOf(split.id).find((candidate) => candidate.mode === mode);
  const cells = await db.cellScore.findMany({
    where: { boardId: board?.id ?? "", ...PUBLISHED },
    omit: { byProblem: true, byItem: true },
    include: { scoring: { select: { run: { include: { organization: true } } } } },
    orderBy: [{ score: "desc" }, { runId: "asc" }],
  });
  const protocol =
    query.protocol ?? PROTOCOL_IDS.find((id) => cells.some((cell) => cell.protocol === id)) ?? "full_problem";
  const ranked = cells.filter((cell) => cell.protocol === protocol);
  // Until the workers catch up, the only true range is the whole board.
  const ranks =
    board && board.rankedEdition === board.edition ? fromJson<BoardRanks>(board.ranks)[protocol] : undefined;

  const entries = ranked.map((cell): z.infer<typeof entrySchema> => {
    const { run } = cell.scoring;
    return {
      run: run.id,
      name: run.name,
      organization: run.organization.name,
      score: cell.score,
      ci: intervalOf(cell),
      rank: ranks?.[run.id] ?? [1, ranked.length],
      simulated: run.simulated,
    };
  });
  return { benchmark: slug, split: split.name, mode, protocol, entries, reported: [] };
}
