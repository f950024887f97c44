import { contentHash } from "@/lib/core/content-hash";
import type { Queryable } from "@/lib/platform/database";
import { judgesScore } from "./judges-score";
import { loadGrading, type LoadedGrading } from "./load-grading";

/** The subquestions whose answer key is the same under both gradings. */
export function unchangedSubIds(from: LoadedGrading, to: LoadedGrading): string[] {
  const same = (subId: string): boolean =>
    from.answerKeyId === to.answerKeyId ||
    contentHash(from.answerKey.get(subId)) === contentHash(to.answerKey.get(subId));
  return [...to.answerKey.keys()].filter(same);
}

/** For each place in the new panel, the same judge's place in the old, or -1 where it would be asked something else. */
export function formerPlaces(from: LoadedGrading, to: LoadedGrading): number[] {
  return to.judgeRevisionIds.map((id) =>
    from.promptVersion === to.promptVersion ? from.judgeRevisionIds.indexOf(id) : -1,
  );
}

/** Nothing is paid for twice: a verdict stands where its judge, prompt and rubric are unchanged. */
export async function carryVerdicts(
  tx: Queryable,
  runId: string,
  from: LoadedGrading,
  to: LoadedGrading,
): Promise<void> {
  const subIds = unchangedSubIds(from, to);
  for (const [judge, former] of formerPlaces(from, to).entries()) {
    await tx.$executeRaw`
      INSERT INTO "Verdict" ("runId", "gradingId", "turnKey", "subId", judge, score, content, flags, "createdAt")
      SELECT "runId", ${to.id}, "turnKey", "subId", ${judge}::int, score, content, flags, "createdAt" FROM "Verdict"
      WHERE "runId" = ${runId} AND "gradingId" = ${from.id} AND judge = ${former} AND "subId" = ANY(${subIds}::text[])
      ON CONFLICT DO NOTHING`;
  }
}

/** A person's score stands under any judge, and lapses when its rubric changes. The later of two rulings counts. */
export async function carryRulings(
  tx: Queryable,
  runId: string,
  from: LoadedGrading,
  to: LoadedGrading,
): Promise<void> {
  const rulings = await tx.ruling.findMany({
    where: { runId, gradingId: from.id, kind: { not: "forfeit" }, subId: { in: unchangedSubIds(from, to) } },
  });
  for (const { turnKey, subId, score, reason, createdAt } of rulings) {
    const place = { runId, gradingId: to.id, turnKey, subId };
    const agreed =
      judgesScore(to, await tx.verdict.findMany({ where: place, select: { score: true } })) === score;
    await tx.ruling.deleteMany({
      where: { ...place, OR: [{ createdAt: { lt: createdAt } }, { kind: "forfeit" }] },
    });
    await tx.ruling.createMany({
      data: [{ ...place, kind: agreed ? "confirmation" : "override", score, reason, createdAt }],
      skipDuplicates: true,
    });
  }
}

/** For an unfinished run that changes its grading. Its workers then ask for the verdicts that are missing. */
export async function carryOver(tx: Queryable, runId: string, fromId: string, toId: string): Promise<void> {
  if (fromId === toId) return;
  const [from, to] = [await loadGrading(tx, fromId), await loadGrading(tx, toId)];
  await carryVerdicts(tx, runId, from, to);
  await carryRulings(tx, runId, from, to);
}
