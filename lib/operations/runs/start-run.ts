import { ArgusError } from "@/lib/core/argus-error";
import { contentHash } from "@/lib/core/content-hash";
import { planRun } from "@/lib/core/engine/plan";
import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import { kindOf } from "@/lib/core/kinds";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { OracleResults } from "@/lib/core/protocols/protocol";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import { loadOracleResults } from "@/lib/operations/benchmarks/load-oracle-results";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { loadEvidence } from "@/lib/operations/retrieval/stored-rankings";
import { announceRun } from "@/lib/operations/webhooks/announce-run";
import type { Queryable } from "@/lib/platform/database";
import { cellsOf, RUN_RELATIONS, type StoredRun } from "./find-run";

export async function listItems(tx: Queryable, run: StoredRun, oracle: OracleResults): Promise<void> {
  const { items } = planRun({
    kind: kindOf(run.questionSet.split.benchmark),
    problems: await loadProblems(tx, run.questionSetId),
    cells: cellsOf(run),
    oracle,
    evidence: await loadEvidence(tx, run),
    guarded: false,
  });
  // One parameter for all the rows: createMany takes ten times as long.
  const rows = JSON.stringify(items.map((item, position) => ({ runId: run.id, position, ...item })));
  await tx.$executeRaw`INSERT INTO "Item" SELECT * FROM json_populate_recordset(NULL::"Item", ${rows}::json)`;
}

/** Freezes what the model will see, lists the run's items, and hands it to the workers. */
export async function startRun(tx: Queryable, id: string): Promise<void> {
  const run = await tx.run.findUniqueOrThrow({ where: { id }, include: RUN_RELATIONS });
  const cells = cellsOf(run);
  const grading = await currentGrading(tx, run.questionSetId);

  const needsReader = cells.some(({ mode }) => MODES[mode].needs.includes("reader"));
  const readerRevisionId = needsReader ? run.questionSet.split.benchmark.readerRevisionId : null;
  if (needsReader && readerRevisionId === null) {
    throw new ArgusError("conflict", "The run needs a reader, and the benchmark no longer has one.");
  }

  const oracle = cells.some(({ protocol }) => PROTOCOLS[protocol].revealsAnswerKey)
    ? await loadOracleResults(tx, run.questionSetId, grading.answerKeyId)
    : null;
  const oracleSet = oracle && { hash: contentHash(oracle), ...oracle };
  if (oracleSet) await tx.oracleSet.createMany({ data: [oracleSet], skipDuplicates: true });

  const evidenceKeyId = run.questionSet.split.benchmark.kind === "retrieval" ? grading.answerKeyId : null;
  const awaitsRankings = run.rankingSource !== null;
  if (!awaitsRankings) await listItems(tx, { ...run, evidenceKeyId }, new Map(oracle?.results));

  await tx.run.update({
    where: { id },
    data: {
      status: "queued",
      admittedAt: new Date(),
      gradingId: grading.id,
      readerRevisionId,
      evidenceKeyId,
      awaitsRankings,
      oracleSetHash: oracleSet?.hash,
      promptVersion: PROMPT_VERSION,
    },
  });
  await announceRun(tx, "run.admitted", id);
}
