import { LRUCache } from "lru-cache";
import type { SubquestionKey } from "@/lib/core/answer-key";
import { planRun, type Plan } from "@/lib/core/engine/plan";
import type { Task } from "@/lib/core/engine/task";
import { kindOf } from "@/lib/core/kinds";
import type { Problem } from "@/lib/core/problem";
import { required } from "@/lib/core/required";
import { loadAnswerKey, loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { EndpointRevision } from "@/lib/platform/generated/client";
import { cellsOf } from "./find-run";

/** All that is fixed about an admitted run under one grading. It holds the answer key: never return it to a caller. */
export interface FrozenRun {
  id: string;
  gradingId: string;
  organizationId: string;
  benchmarkId: string;
  visibility: "public" | "held_out" | "private";
  problems: Problem[];
  answerKey: ReadonlyMap<string, SubquestionKey>;
  plan: Plan;
  model: EndpointRevision;
  judges: EndpointRevision[];
  reader: EndpointRevision | null;
}

const frozenRuns = new LRUCache<string, FrozenRun>({
  max: 256,
  ttl: 120_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

async function readFrozenRun(db: Queryable, id: string): Promise<FrozenRun> {
  const run = await db.run.findUniqueOrThrow({
    where: { id },
    include: {
      revision: true,
      readerRevision: true,
      grading: true,
      oracleSet: true,
      questionSet: { include: { split: { include: { benchmark: true } } } },
    },
  });
  const { judgeRevisionIds, answerKeyId } = run.grading;
  const judges = await db.endpointRevision.findMany({ where: { id: { in: judgeRevisionIds } } });
  const problems = await loadProblems(db, run.questionSetId);
  const oracle = new Map(run.oracleSet && fromJson<[string, string][]>(run.oracleSet.results));
  const { benchmark, benchmarkId, visibility } = run.questionSet.split;
  return {
    id,
    gradingId: run.gradingId,
    organizationId: run.organizationId,
    benchmarkId,
    visibility,
    problems,
    answerKey: await loadAnswerKey(db, answerKeyId),
    plan: planRun({
      kind: kindOf(benchmark),
      problems,
      cells: cellsOf(run),
      oracle,
      guarded: visibility !== "public",
    }),
    model: run.revision,
    judges: judgeRevisionIds.map((judgeId) =>
      required(
        judges.find((judge) => judge.id === judgeId),
        "judge",
      ),
    ),
    reader: run.readerRevision,
  };
}

/** Give the run's grading where it is known, since a run that was paused by its judge may have a new one. */
export async function loadFrozenRun(db: Queryable, id: string, gradingId?: string): Promise<FrozenRun> {
  const known = frozenRuns.get(id);
  if (known !== undefined && (gradingId === undefined || known.gradingId === gradingId)) return known;
  const frozen = await readFrozenRun(db, id);
  frozenRuns.set(id, frozen);
  return frozen;
}

export function forgetFrozenRun(id: string): void {
  frozenRuns.delete(id);
}

export function revisionFor(run: FrozenRun, task: Task): EndpointRevision {
  if (task.role === "endpoint") return run.model;
  return required(task.role === "judge" ? run.judges[task.judge] : run.reader, task.role);
}
