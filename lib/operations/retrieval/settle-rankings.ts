import { OPERATOR, type Site } from "@/lib/operations/context";
import { ACTIVE, lockRun } from "@/lib/operations/runs/find-run";
import { listItems } from "@/lib/operations/runs/start-run";

/** For workers. Ends a run's first stage if every question has its ranking, and says whether it is over. */
export function settleRankings(site: Site, id: string): Promise<boolean> {
  return site.db.$transaction(async (tx) => {
    const run = await lockRun(tx, OPERATOR, id);
    if (!run.awaitsRankings) return true;
    const ranked = await tx.ranking.count({ where: { runId: id } });
    if (!ACTIVE.includes(run.status) || ranked < run.questionSet.subquestionCount) return false;
    await listItems(tx, run, new Map());
    await tx.$executeRaw`
      INSERT INTO "Answer" ("runId", "turnKey", outcome, text, judged)
      SELECT i."runId", i."turnKey", 'forfeited', '', false FROM "Item" i
      WHERE i."runId" = ${id} AND i.mode = 'retrieved'
        AND i."subId" IN (SELECT "subId" FROM "Ranking" WHERE "runId" = ${id} AND forfeited)`;
    await tx.run.update({ where: { id }, data: { awaitsRankings: false } });
    return true;
  });
}
