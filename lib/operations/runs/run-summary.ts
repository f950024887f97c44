import type { ModeId, ProtocolId } from "@/lib/core/cell";
import { retrievalCell } from "@/lib/core/retrieval/retrieval-sums";
import type { CellDetail } from "@/lib/core/scoring/score-run";
import { submitterOf } from "@/lib/core/submitter";
import { contestsOf } from "@/lib/core/suites/contest";
import { suiteView } from "@/lib/core/suites/suite-view";
import { fromJson } from "@/lib/platform/database";
import type { CellScore } from "@/lib/platform/generated/client";
import type { StoredRun } from "./find-run";
import type { CellView, RunSummary } from "./run-view";

export function runSummary(run: StoredRun): RunSummary {
  const { split } = run.questionSet;
  return {
    id: run.id,
    name: run.name,
    organization: run.organization.name,
    submitted_by: submitterOf({
      ...run,
      ...run.organization,
      ownModel: run.revision.endpoint.ownModel && !run.fixedGenerator,
    }),
    benchmark: split.benchmark.slug,
    benchmark_title: split.benchmark.title,
    split: split.name,
    visibility: split.visibility,
    status: run.status,
    review: run.review,
    review_reason: run.reviewReason,
    modes: run.modes as ModeId[],
    protocols: run.protocols as ProtocolId[],
    dropped_modes: run.droppedModes as ModeId[],
    dropped_protocols: run.droppedProtocols as ProtocolId[],
    simulated: run.simulated,
    exposed: run.exposedProblems > 0,
    created_at: run.createdAt.toISOString(),
    started_at: run.startedAt?.toISOString() ?? null,
    ended_at: run.endedAt?.toISOString() ?? null,
    published_at: run.publishedAt?.toISOString() ?? null,
  };
}

export function intervalOf({ ciLow, ciHigh }: Pick<CellScore, "ciLow" | "ciHigh">): [number, number] | null {
  return ciLow === null || ciHigh === null ? null : [ciLow, ciHigh];
}

export function cellView(cell: Omit<CellScore, "byProblem" | "byItem">, run: StoredRun): CellView {
  const { problemMean, outcomes, errorTypes, suite, retrieval } = fromJson<CellDetail>(cell.detail);
  return {
    mode: cell.mode as ModeId,
    protocol: cell.protocol as ProtocolId,
    score: cell.score,
    ci: intervalOf(cell),
    points: cell.points,
    marks: cell.marks,
    problem_mean: problemMean,
    outcomes,
    error_types: errorTypes,
    ...(retrieval && retrievalCell(retrieval, run.questionSet.split.visibility)),
    ...suiteView(suite, contestsOf(run.questionSet), run.revision.endpoint.releaseDate),
  };
}
