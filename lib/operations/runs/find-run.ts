import { ArgusError, notFound } from "@/lib/core/argus-error";
import { crossCells, type Cell, type ModeId, type ProtocolId } from "@/lib/core/cell";
import type { Choice } from "@/lib/core/reveals-answer-key";
import type { Actor } from "@/lib/operations/context";
import {
  belongsTo,
  isMaintainer,
  requireSignedIn,
  seesContent,
  seesSplit,
} from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma, RunStatus } from "@/lib/platform/generated/client";

export const RUN_RELATIONS = {
  organization: true,
  revision: { include: { endpoint: true } },
  grading: true,
  questionSet: { include: { split: { include: { benchmark: true } } } },
} as const satisfies Prisma.RunInclude;

export type StoredRun = Prisma.RunGetPayload<{ include: typeof RUN_RELATIONS }>;

/** The statuses in which workers make calls. */
export const ACTIVE: RunStatus[] = ["queued", "running"];
export const UNFINISHED: RunStatus[] = ["awaiting_admission", ...ACTIVE, "paused"];

export function choiceOf(run: { modes: string[]; protocols: string[] }): Choice {
  return { modes: run.modes as ModeId[], protocols: run.protocols as ProtocolId[] };
}

export function cellsOf(run: { modes: string[]; protocols: string[] }): Cell[] {
  return crossCells(run.modes as ModeId[], run.protocols as ProtocolId[]);
}

export function wasPublished(run: Pick<StoredRun, "review">): boolean {
  return run.review === "published" || run.review === "retracted";
}

export function managesRun(actor: Actor, run: Pick<StoredRun, "organizationId">): boolean {
  return isMaintainer(actor) || belongsTo(actor, run.organizationId);
}

/** A held-out score tells a vendor about the answer key, so they learn it with everybody else. */
export function seesScores(actor: Actor, run: StoredRun): boolean {
  return seesContent(actor, run.questionSet.split) || wasPublished(run);
}

export async function findRun(db: Queryable, actor: Actor, id: string): Promise<StoredRun> {
  // Postgres refuses a NUL, and a page passes on whatever its address holds.
  const run = id.includes("\0") ? null : await db.run.findUnique({ where: { id }, include: RUN_RELATIONS });
  if (
    run === null ||
    !seesSplit(actor, run.questionSet.split) ||
    !(managesRun(actor, run) || wasPublished(run))
  ) {
    throw notFound("run");
  }
  return run;
}

/** Locks the run for the transaction, so that two people acting at once leave one decision. */
export async function lockRun(tx: Queryable, actor: Actor, id: string): Promise<StoredRun> {
  requireSignedIn(actor);
  await tx.$executeRaw`SELECT 1 FROM "Run" WHERE id = ${id} FOR NO KEY UPDATE`;
  const run = await findRun(tx, actor, id);
  if (!managesRun(actor, run))
    throw new ArgusError("forbidden", "Only the run's owner or a maintainer can do this.");
  return run;
}

export function requireStatus(run: StoredRun, allowed: RunStatus[], done: string): void {
  if (allowed.includes(run.status)) return;
  throw new ArgusError("conflict", `A run that is ${run.status.replace("_", " ")} cannot be ${done}.`);
}
