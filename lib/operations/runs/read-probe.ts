import { planRun } from "@/lib/core/engine/plan";
import { kindOf } from "@/lib/core/kinds";
import { countProbe, type ProbeCounts } from "@/lib/core/suites/probe";
import { loadAnswerKey, loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Queryable } from "@/lib/platform/database";
import type { StoredRun } from "./find-run";

/** The temporal probe's counts, once a run is answered; null where no item has a perturbed variant. */
export async function readProbe(db: Queryable, run: StoredRun): Promise<ProbeCounts | null> {
  const problems = await loadProblems(db, run.questionSetId);
  const kind = kindOf(run.questionSet.split.benchmark);
  const { probes } = planRun({ kind, problems, cells: [], oracle: new Map(), guarded: false });
  if (probes.length === 0) return null;
  const answers = await db.answer.findMany({
    where: { runId: run.id, judged: true, turnKey: { in: probes.map(({ turnKey }) => turnKey) } },
  });
  const replies = new Map(answers.map(({ turnKey, text }) => [turnKey, text]));
  return countProbe(
    probes.map((probe) => ({ ...probe, reply: replies.get(probe.turnKey) ?? null })),
    await loadAnswerKey(db, run.grading.answerKeyId),
  );
}
