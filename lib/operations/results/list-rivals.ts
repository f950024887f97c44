import type { Context } from "@/lib/operations/context";
import { isMaintainer } from "@/lib/operations/permissions";
import { findRun, seesScores } from "@/lib/operations/runs/find-run";
import type { Prisma } from "@/lib/platform/generated/client";

export interface Rival {
  id: string;
  name: string;
  organization: string;
  /** With its benchmark. */
  split: string;
  simulated: boolean;
  published: boolean;
  created_at: string;
}

const LISTED = 500;

/** The scored runs that the actor may compare: those that share a board with `id`, or with no id, all. */
export async function listRivals({ db, actor }: Context, id?: string): Promise<Rival[]> {
  const run = id === undefined ? null : await findRun(db, actor, id);
  if (run !== null && !seesScores(actor, run)) return [];
  const seen: Prisma.RunWhereInput[] = isMaintainer(actor)
    ? [{ review: { in: ["pending", "published"] } }]
    : [{ review: "published", questionSet: { split: { visibility: { not: "private" } } } }];
  if (actor.kind === "member") {
    seen.push({ organizationId: actor.organizationId, questionSet: { split: { visibility: "public" } } });
  }
  const sharesBoard = { cells: { some: { board: { cells: { some: { runId: id } } } } } };
  const runs = await db.run.findMany({
    where: {
      status: "completed",
      OR: [...seen, { id: { in: run ? [run.id] : [] } }],
      ...(run && { scorings: { some: sharesBoard } }),
    },
    include: {
      organization: { select: { name: true } },
      questionSet: { select: { split: { include: { benchmark: true } } } },
    },
    orderBy: { id: "desc" },
    take: LISTED,
  });
  return runs.map(({ questionSet: { split }, ...rival }) => ({
    id: rival.id,
    name: rival.name,
    organization: rival.organization.name,
    split: `${split.benchmark.title} / ${split.name}`,
    simulated: rival.simulated,
    published: rival.review === "published",
    created_at: rival.createdAt.toISOString(),
  }));
}
