import { sameCell, type Cell } from "@/lib/core/cell";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";
import { ACTIVE, cellsOf, type StoredRun } from "./find-run";
import type { Progress } from "./run-view";

const RATE_WINDOW_MS = 600_000;

interface Counts {
  cells: (Cell & { answered: number; done: number })[] | null;
  answersLeft: number;
  verdictsLeft: number;
}

async function countItems(db: Queryable, { id, gradingId, grading }: StoredRun): Promise<Counts> {
  const [counts] = await db.$queryRaw<[Counts]>`
    WITH item AS MATERIALIZED (
      SELECT i.*,
        (SELECT judged FROM "Answer" a WHERE a."runId" = i."runId" AND a."turnKey" = i."turnKey") AS judged,
        i.keyed OR (SELECT count(*) FROM "Verdict" v
          WHERE (v."runId", v."gradingId", v."turnKey", v."subId") = (i."runId", ${gradingId}, i."turnKey", i."subId")
        ) >= ${grading.judgeRevisionIds.length} OR EXISTS (SELECT FROM "Ruling" r
          WHERE (r."runId", r."gradingId", r."turnKey", r."subId") = (i."runId", ${gradingId}, i."turnKey", i."subId")
        ) AS settled
      FROM "Item" i WHERE i."runId" = ${id}
    )
    SELECT
      (SELECT json_agg(cell) FROM (
        SELECT mode, protocol, count(judged) AS answered, count(judged) FILTER (WHERE settled OR NOT judged) AS done
        FROM item GROUP BY mode, protocol) cell) AS cells,
      count(DISTINCT "turnKey") FILTER (WHERE judged IS NULL)::int AS "answersLeft",
      count(DISTINCT "turnKey" || "subId") FILTER (WHERE judged IS NOT FALSE AND NOT settled)::int AS "verdictsLeft"
    FROM item`;
  return counts;
}

/** The slower of the model and the judge, at the rate since the run last started or resumed. */
async function secondsLeft(
  db: Queryable,
  run: StoredRun,
  counts: Counts,
  workingSince: Date,
): Promise<number | null> {
  const since = new Date(Math.max(workingSince.getTime(), Date.now() - RATE_WINDOW_MS));
  const recent = await db.call.groupBy({
    by: ["role"],
    where: { runId: run.id, fault: null, at: { gte: since } },
    _count: true,
  });
  const left = {
    endpoint: counts.answersLeft,
    judge: counts.verdictsLeft * run.grading.judgeRevisionIds.length,
  };
  const windows = Object.entries(left).map(([role, calls]) =>
    calls === 0 ? 0 : calls / (recent.find((group) => group.role === role)?._count ?? 0),
  );
  const seconds = (Math.max(...windows) * (Date.now() - since.getTime())) / 1000;
  return Number.isFinite(seconds) ? Math.ceil(seconds) : null;
}

/** A count that included a private check would tell the vendor of it. */
function peersOf({ questionSet }: StoredRun): Prisma.RunWhereInput {
  return questionSet.split.visibility === "private"
    ? {}
    : { questionSet: { split: { visibility: { not: "private" } } } };
}

async function queuePosition(db: Queryable, run: StoredRun): Promise<number | null> {
  const earlier = { createdAt: { lte: run.createdAt }, ...peersOf(run) };
  if (run.status === "awaiting_admission") return db.run.count({ where: { status: run.status, ...earlier } });
  if (!ACTIVE.includes(run.status)) return null;
  return db.run.count({
    where: { status: { in: ACTIVE }, revision: { endpointId: run.revision.endpointId }, ...earlier },
  });
}

export async function runProgress(
  db: Queryable,
  run: StoredRun,
  workingSince: Date | null,
): Promise<Progress> {
  const total = run.questionSet.subquestionCount;
  const counts = run.status === "completed" ? null : await countItems(db, run);
  const cells = cellsOf(run).map((cell) => {
    if (counts === null) return { ...cell, answered: total, done: total, total };
    return {
      ...cell,
      answered: 0,
      done: 0,
      ...counts.cells?.find((counted) => sameCell(counted, cell)),
      total,
    };
  });
  const active = ACTIVE.includes(run.status);
  const sameJudge = { grading: { judgeRevisionIds: { hasSome: run.grading.judgeRevisionIds } } };
  return {
    done: cells.reduce((sum, { done }) => sum + done, 0),
    total: total * cells.length,
    cells,
    seconds_left:
      active && counts && workingSince && !run.awaitsRankings
        ? await secondsLeft(db, run, counts, workingSince)
        : null,
    queue_position: await queuePosition(db, run),
    judge_shared_with: active
      ? await db.run.count({
          where: { status: { in: ACTIVE }, id: { not: run.id }, ...sameJudge, ...peersOf(run) },
        })
      : 0,
  };
}
