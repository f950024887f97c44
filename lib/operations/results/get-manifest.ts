import { sameCell, type Cell } from "@/lib/core/cell";
import { flatten } from "@/lib/core/flatten";
import { RESAMPLES } from "@/lib/core/statistics/resample-counts";
import type { Context } from "@/lib/operations/context";
import { frameOf } from "@/lib/operations/retrieval/load-corpus";
import { cellsOf, findRun, seesScores, type StoredRun } from "@/lib/operations/runs/find-run";
import { missingOracleResults } from "@/lib/operations/runs/run-scores";
import { intervalOf, runSummary } from "@/lib/operations/runs/run-summary";
import type { Queryable } from "@/lib/platform/database";
import type { EndpointRevision } from "@/lib/platform/generated/client";
import type { Manifest, ManifestGrading, Player } from "./manifest-view";

/** Settings whose value is one of a provider's few words. */
const WORDED = /(effort|verbosity|level|type|mode|tier)$/i;

/** Never the URL or the headers, which are the vendor's own. */
function playerOf(revision: EndpointRevision): Player {
  const extra = flatten(revision.extraBody).map(([path, value]) => {
    const shown = typeof value !== "string" || (WORDED.test(path) && /^[a-z_-]{1,16}$/i.test(value));
    return [path, shown ? value : null];
  });
  return {
    model: revision.model,
    api: revision.api,
    revision: revision.number,
    vision: revision.vision,
    max_output_tokens: revision.maxOutputTokens,
    temperature: revision.temperature,
    extra_body: Object.fromEntries(extra),
  };
}

async function playersOf(db: Queryable, ids: string[]): Promise<Player[]> {
  const revisions = await db.endpointRevision.findMany({ where: { id: { in: ids } } });
  return ids.flatMap((id) => revisions.filter((revision) => revision.id === id).map(playerOf));
}

async function gradingsOf(db: Queryable, run: StoredRun, withScores: boolean): Promise<ManifestGrading[]> {
  const ofRun = { runId: run.id };
  const gradings = await db.grading.findMany({
    where: { OR: [{ id: run.gradingId }, { scorings: { some: ofRun } }] },
    include: {
      answerKey: { select: { version: true, hash: true } },
      scorings: {
        where: ofRun,
        include: { cells: { omit: { byProblem: true, byItem: true, detail: true } } },
      },
      rulings: { where: { ...ofRun, kind: "override" }, select: { subId: true } },
    },
    orderBy: { createdAt: "desc" },
  });
  return Promise.all(
    gradings.map(async ({ scorings: [scoring], ...grading }) => ({
      id: grading.id,
      hash: grading.hash,
      current: grading.id === run.gradingId,
      answer_key: grading.answerKey,
      judge_prompt_version: grading.promptVersion,
      judges: await playersOf(db, grading.judgeRevisionIds),
      scored_at: scoring?.createdAt.toISOString() ?? null,
      overrides: withScores ? grading.rulings.length : null,
      cells: cellsOf(run).flatMap((cell) => {
        const stored = withScores && scoring?.cells.find((row) => sameCell(row as Cell, cell));
        if (!stored) return [];
        const { points, marks, score, boardId } = stored;
        return { ...cell, points, marks, score, ci: intervalOf(stored), board: boardId };
      }),
    })),
  );
}

async function retrievalOf(db: Queryable, run: StoredRun): Promise<Manifest["retrieval"]> {
  if (run.questionSet.split.benchmark.kind !== "retrieval") return undefined;
  const { corpus, textLimit, imageTitles } = frameOf(run.questionSet);
  const [player] = await playersOf(db, [run.retrieverRevisionId ?? ""]);
  const key = await db.answerKey.findUnique({
    where: { id: run.evidenceKeyId ?? "" },
    select: { version: true },
  });
  return {
    retriever: run.retrieverName,
    source: run.rankingSource,
    endpoint: player
      ? { model: player.model, revision: player.revision, extra_body: player.extra_body }
      : null,
    fixed_generator: run.fixedGenerator,
    corpus,
    text_limit: textLimit,
    image_titles: imageTitles,
    evidence_version: key?.version ?? null,
  };
}

/** All that a run's figures follow from. */
export async function getManifest({ db, actor }: Context, id: string): Promise<Manifest> {
  const run = await findRun(db, actor, id);
  const { version, hash, problemCount, subquestionCount, marks } = run.questionSet;
  const [reader = null] = run.readerRevisionId === null ? [] : await playersOf(db, [run.readerRevisionId]);
  const reported = await db.call.groupBy({
    by: ["reportedModel"],
    where: { runId: id, role: "endpoint", reportedModel: { not: null } },
    orderBy: { _count: { reportedModel: "desc" } },
    take: 5,
  });
  return {
    run: runSummary(run),
    questions: { version, hash, problems: problemCount, subquestions: subquestionCount, marks },
    prompt_version: run.promptVersion,
    model: playerOf(run.revision),
    reported_models: reported.flatMap(({ reportedModel }) => reportedModel ?? []),
    reader,
    retrieval: await retrievalOf(db, run),
    oracle_results:
      run.oracleSetHash === null
        ? null
        : { hash: run.oracleSetHash, missing: await missingOracleResults(db, run) },
    statistics: { seed: hash, resamples: RESAMPLES, level: 0.95 },
    gradings: await gradingsOf(db, run, run.status === "completed" && seesScores(actor, run)),
  };
}
