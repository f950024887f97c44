import { ArgusError } from "@/lib/core/argus-error";
import { contentHash } from "@/lib/core/content-hash";
import { planRun } from "@/lib/core/engine/plan";
import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import { kindOf } from "@/lib/core/kinds";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import { loadOracleResults } from "@/lib/operations/benchmarks/load-oracle-results";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { announceRun } from "@/lib/operations/webhooks/announce-run";
import type { Queryable } from "@/lib/platform/database";
import { cellsOf, RUN_RELATIONS } from "./find-run";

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

  const problems = await loadProblems(tx, run.questionSetId);
  const kind = kindOf(run.questionSet.split.benchmark);
  const { items } = planRun({ kind, problems, cells, oracle: new Map(oracle?.results), guarded: false });
  // One parameter for all the rows: createMany takes ten times as long.
  const rows = JSON.stringify(items.map((item, position) => ({ runId: id, position, ...item })));
  await tx.$executeRaw`INSERT INTO "Item" SELECT * FROM json_populate_recordset(NULL::"Item", ${rows}::json)`;

  await tx.run.update({
    where: { id },
    data: {
      status: "queued",
      admittedAt: new Date(),
      gradingId: grading.id,
      readerRevisionId,
      oracleSetHash: oracleSet?.hash,
      promptVersion: PROMPT_VERSION,
    },
  });
  await announceRun(tx, "run.admitted", id);
}
