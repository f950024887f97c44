import type { Queryable } from "@/lib/platform/database";

/** Every submission to a split, by organisation: cancelled and rejected ones too, and on any version of it. */
export async function countAttempts(db: Queryable, splitId: string): Promise<Map<string, number>> {
  const groups = await db.run.groupBy({
    by: ["organizationId"],
    where: { questionSet: { splitId } },
    _count: true,
  });
  return new Map(groups.map(({ organizationId, _count }) => [organizationId, _count]));
}
