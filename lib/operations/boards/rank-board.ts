import { setImmediate as breathe } from "node:timers/promises";
import type { ProtocolId } from "@/lib/core/cell";
import { required } from "@/lib/core/required";
import { sampleOf } from "@/lib/core/scoring/sample-of";
import { rankRanges, type RankRange } from "@/lib/core/statistics/rank-ranges";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { toJson, type Queryable } from "@/lib/platform/database";

export type BoardRanks = Partial<Record<ProtocolId, Record<string, RankRange>>>;

/** Lets calls and lock renewals run between the steps of a long sum. */
async function finish<T>(steps: Generator<void, T, void>): Promise<T> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await breathe();
  }
}

/** For workers, and for the transaction that switches to a regrade. The edition is read before the entries, so a change made meanwhile leaves the board outdated. */
export async function rankBoard({ db }: { db: Queryable }, id: string): Promise<void> {
  const { edition, rankedEdition, grading } = await db.board.findUniqueOrThrow({
    where: { id },
    select: {
      edition: true,
      rankedEdition: true,
      grading: { select: { answerKey: { select: { questionSet: true } } } },
    },
  });
  if (rankedEdition >= edition) return;
  const { questionSet } = grading.answerKey;
  const sample = sampleOf(await loadProblems(db, questionSet.id), questionSet.hash);
  const cells = await db.cellScore.findMany({
    where: { boardId: id, scoring: { run: { review: "published" } } },
    select: { runId: true, protocol: true, byProblem: true },
    orderBy: { runId: "asc" },
  });

  const ranks: BoardRanks = {};
  for (const protocol of new Set(cells.map((cell) => cell.protocol as ProtocolId))) {
    const entries = cells.filter((cell) => cell.protocol === protocol);
    const ranges = await finish(
      rankRanges({ ...sample, entries: entries.map(({ byProblem }) => byProblem) }),
    );
    ranks[protocol] = Object.fromEntries(
      entries.map(({ runId }, at) => [runId, required(ranges[at], "rank")]),
    );
  }
  await db.board.updateMany({
    where: { id, rankedEdition: { lt: edition } },
    data: { ranks: toJson(ranks), rankedEdition: edition },
  });
}
