import { z } from "zod";
import { crossCells } from "@/lib/core/cell";
import { costOf } from "@/lib/core/endpoint";
import { estimateInputTokens } from "@/lib/core/engine/estimate-tokens";
import { planRun } from "@/lib/core/engine/plan";
import { verdictTasks } from "@/lib/core/engine/task";
import { kindOf } from "@/lib/core/kinds";
import { needsAJudge } from "@/lib/operations/benchmarks/count-questions";
import { loadOracleResults } from "@/lib/operations/benchmarks/load-oracle-results";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { isMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { quotaRefusal, quotaStanding, quotaStandingSchema } from "@/lib/operations/quotas/quota-standing";
import { assumedEvidence } from "@/lib/operations/retrieval/assumed-evidence";
import { frameOf } from "@/lib/operations/retrieval/load-corpus";
import { resolveRunRequest } from "./run-request";

/** For a model that has not run here yet. Reasoning models write several times as much. */
const ASSUMED_OUTPUT_TOKENS = 1500;

const SIMULATED_JUDGE =
  "This benchmark's judge is simulated and cannot grade a real model: the calls would be paid for, and the score meaningless.";

export const estimateSchema = z.object({
  cells: z.int(),
  calls: z.object({ endpoint: z.int(), judge: z.int(), reader: z.int(), retriever: z.int().optional() }),
  input_tokens: z.number(),
  output_tokens: z.number(),
  cost: z.number().nullable().describe("US dollars for the model's calls; null without prices"),
  basis: z.string(),
  warnings: z.array(z.string()),
  quota: quotaStandingSchema.nullable().describe("Before this run; null for a maintainer, who has none"),
  quota_refusal: z.string().nullable().describe("Why the quota would refuse this run now"),
});
export type Estimate = z.infer<typeof estimateSchema>;

/** Two figures are all that an estimate can claim, and they say nothing of a held-out text's length. */
function rough(value: number): number {
  return Number(value.toPrecision(2));
}

export async function estimateRun(ctx: Context, input: unknown): Promise<Estimate> {
  requireSignedIn(ctx.actor);
  const request = await resolveRunRequest(ctx.db, ctx.actor, input);
  const { benchmark, split, questionSet, answerKeyId, endpoint, revision, modes, protocols } = request;
  const cells = crossCells(modes, protocols);
  const { results } = await loadOracleResults(ctx.db, questionSet.id, answerKeyId);
  const problems = await loadProblems(ctx.db, questionSet.id);
  const plan = planRun({
    kind: kindOf(benchmark),
    problems,
    cells,
    oracle: new Map(results),
    evidence: await assumedEvidence(ctx.db, request),
    guarded: false,
  });
  const turns = [...plan.turns.values()];

  const history = await ctx.db.call.aggregate({
    where: { run: { revisionId: revision.id }, role: "endpoint", fault: null },
    _avg: { outputTokens: true },
  });
  const measured = history._avg.outputTokens;
  const perAnswer = Math.round(measured ?? Math.min(ASSUMED_OUTPUT_TOKENS, revision.maxOutputTokens));
  const usage = {
    inputTokens: rough(
      turns.reduce(
        (sum, turn) => sum + estimateInputTokens(turn, perAnswer, frameOf(questionSet).meanTextLength),
        0,
      ),
    ),
    outputTokens: rough(turns.length * perAnswer),
  };
  const alreadyRead = await ctx.db.reading.count({
    where: { readerRevisionId: benchmark.readerRevisionId ?? "", key: { in: [...plan.readings.keys()] } },
  });
  const simulatedJudges = await ctx.db.endpointRevision.count({
    where: { id: { in: benchmark.judgeRevisionIds }, endpoint: { simulated: true } },
  });

  const quota = isMaintainer(ctx.actor) ? null : await quotaStanding(ctx.db, request.organizationId, split);

  return {
    quota,
    quota_refusal: quota && quotaRefusal(quota, cells.length),
    warnings: simulatedJudges > 0 && needsAJudge(questionSet) && !endpoint.simulated ? [SIMULATED_JUDGE] : [],
    cells: cells.length,
    calls: {
      endpoint: turns.length,
      judge: turns.flatMap((turn) => verdictTasks(turn, benchmark.judgeRevisionIds.length)).length,
      reader: plan.readings.size - alreadyRead,
      ...(request.retrieval?.endpoint && { retriever: problems.length }),
    },
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cost: costOf(usage, endpoint),
    basis:
      measured === null
        ? `Assumes ${perAnswer} output tokens an answer. A reasoning model may use several times that.`
        : `Uses this endpoint's mean so far, ${perAnswer} output tokens an answer.`,
  };
}
