import { audit } from "@/lib/operations/audit";
import { OPERATOR, type Site } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { announceRun } from "@/lib/operations/webhooks/announce-run";
import { countExposedProblems } from "./exposure";
import { ACTIVE, lockRun } from "./find-run";
import { markPublished } from "./publish-run";
import { saveScoring } from "./save-scoring";

/** For workers, once every item has a score under `gradingId`. Doing it twice changes nothing. */
export async function completeRun(site: Site, id: string, gradingId: string): Promise<void> {
  const boards = await site.db.$transaction(async (tx) => {
    const run = await lockRun(tx, OPERATOR, id);
    if (!ACTIVE.includes(run.status) || run.gradingId !== gradingId) return null;
    await saveScoring(tx, run);
    const exposedProblems =
      run.questionSet.split.visibility === "public" ? 0 : await countExposedProblems(tx, run);
    await tx.run.update({
      where: { id },
      data: { status: "completed", endedAt: new Date(), exposedProblems },
    });
    await audit(tx, OPERATOR, "run.complete", id);
    await announceRun(tx, "run.completed", id);
    return run.publishWhenDone ? markPublished(tx, OPERATOR, id) : [];
  });
  if (boards === null) return;
  site.log.info({ run: id }, "run completed");
  await nudge(site, { kind: "diagnose", id });
  await Promise.all(boards.map((board) => nudge(site, { kind: "rank", id: board })));
}
