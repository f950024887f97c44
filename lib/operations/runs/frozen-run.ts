import { LRUCache } from "lru-cache";
import type { SubquestionKey } from "@/lib/core/answer-key";
import { planRetrievals, planRun, type Plan } from "@/lib/core/engine/plan";
import type { Task } from "@/lib/core/engine/task";
import { kindOf } from "@/lib/core/kinds";
import { required } from "@/lib/core/required";
import type { CorpusFrame } from "@/lib/core/retrieval/corpus";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Visibility } from "@/lib/operations/benchmarks/visibility";
import { loadGrading } from "@/lib/operations/judging/load-grading";
import { frameOf } from "@/lib/operations/retrieval/load-corpus";
import { loadEvidence } from "@/lib/operations/retrieval/stored-rankings";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { EndpointRevision } from "@/lib/platform/generated/client";
import { cellsOf } from "./find-run";

/** All that is fixed about an admitted run under one grading and visibility. It holds the answer key: never return it to a caller. */
export interface FrozenRun {
  id: string;
  gradingId: string;
  benchmarkId: string;
  visibility: Visibility;
  answerKey: ReadonlyMap<string, SubquestionKey>;
  plan: Plan;
  model: EndpointRevision;
  judges: EndpointRevision[];
  reader: EndpointRevision | null;
  retriever: EndpointRevision | null;
  fixedGenerator: boolean;
  /** Its plan then holds retrievals alone. */
  awaitsRankings: boolean;
  /** For a retrieval benchmark. `retrievedTurns` are those whose documents a ranking chose. */
  corpus:
    | (CorpusFrame & { questionSetId: string; benchmark: string; retrievedTurns: ReadonlySet<string> })
    | null;
}

type Changeable = Pick<FrozenRun, "gradingId" | "visibility">;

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
      retrieverRevision: true,
      oracleSet: true,
      questionSet: { include: { split: { include: { benchmark: true } } } },
    },
  });
  const { judges, answerKey } = await loadGrading(db, run.gradingId);
  const problems = await loadProblems(db, run.questionSetId);
  const oracle = new Map(run.oracleSet && fromJson<[string, string][]>(run.oracleSet.results));
  const { benchmark, benchmarkId, visibility } = run.questionSet.split;
  const { awaitsRankings, questionSetId } = run;
  const plan = (awaitsRankings ? planRetrievals : planRun)({
    kind: kindOf(benchmark),
    problems,
    cells: cellsOf(run),
    oracle,
    evidence: awaitsRankings ? undefined : await loadEvidence(db, run),
    guarded: visibility !== "public",
  });
  const retrievedTurns = new Set(
    plan.items.flatMap(({ mode, turnKey }) => (mode === "retrieved" ? turnKey : [])),
  );
  return {
    id,
    gradingId: run.gradingId,
    benchmarkId,
    visibility,
    answerKey,
    plan,
    model: run.revision,
    judges,
    reader: run.readerRevision,
    retriever: run.retrieverRevision,
    fixedGenerator: run.fixedGenerator,
    awaitsRankings,
    corpus:
      benchmark.kind === "retrieval"
        ? { ...frameOf(run.questionSet), questionSetId, benchmark: benchmark.slug, retrievedTurns }
        : null,
  };
}

export function isCurrent(
  run: FrozenRun,
  { gradingId = run.gradingId, visibility = run.visibility }: Partial<Changeable>,
): boolean {
  return gradingId === run.gradingId && visibility === run.visibility;
}

/**
 * Give what is known of the run now: one that was paused by its judge may have a new grading, and an import may
 * have changed its split's visibility.
 */
export async function loadFrozenRun(
  db: Queryable,
  id: string,
  now: Partial<Changeable> = {},
): Promise<FrozenRun> {
  const known = frozenRuns.get(id);
  // Any process may have ended the run's first stage since.
  const moved = known?.awaitsRankings && (await db.run.count({ where: { id, awaitsRankings: true } })) === 0;
  if (known !== undefined && !moved && isCurrent(known, now)) return known;
  const frozen = await readFrozenRun(db, id);
  frozenRuns.set(id, frozen);
  return frozen;
}

export function forgetFrozenRun(id: string): void {
  frozenRuns.delete(id);
}

export function revisionFor(run: FrozenRun, task: Task): EndpointRevision {
  if (task.role === "endpoint") return run.model;
  return required(task.role === "judge" ? run.judges[task.judge] : run[task.role], task.role);
}
