import type { Actor } from "@/lib/operations/context";
import { managesRun, wasPublished, type StoredRun } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";
import type { Attempts } from "./analysis-view";

const LISTED = 100;

/** That an attempt was made is public, since the best of many flatters. What it was stays its owner's until published. */
export async function listAttempts(db: Queryable, actor: Actor, run: StoredRun): Promise<Attempts> {
  const where = { organizationId: run.organizationId, questionSet: { splitId: run.questionSet.splitId } };
  const before = { ...where, id: { lt: run.id } };
  const number = (await db.run.count({ where: before })) + 1;
  const earlier = await db.run.findMany({
    where: before,
    include: { revision: { select: { endpointId: true, model: true } } },
    orderBy: { id: "desc" },
    take: LISTED,
  });
  return {
    number,
    total: await db.run.count({ where }),
    earlier: earlier.map((attempt, at) => {
      const visible = managesRun(actor, attempt) || wasPublished(attempt);
      const { endpointId, model } = attempt.revision;
      return {
        number: number - 1 - at,
        run: visible ? attempt.id : null,
        name: visible ? attempt.name : null,
        same_model: endpointId === run.revision.endpointId || model === run.revision.model,
        status: attempt.status,
        review: attempt.review,
        created_at: attempt.createdAt.toISOString(),
      };
    }),
  };
}
