import { z } from "zod";
import { required } from "@/lib/core/required";
import { RANKING_SOURCES } from "@/lib/core/retrieval/ranking";
import type { Actor } from "@/lib/operations/context";
import { managesRun, type StoredRun } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";

const EXAMPLES = 10;

/** Nothing here depends on the gold evidence, so none of it is a score. */
export const retrieverViewSchema = z.object({
  name: z.string(),
  source: z.enum(RANKING_SOURCES),
  endpoint: z.string().nullable().describe("Its id, for the owner and maintainers"),
  ranked: z.int().describe("Questions whose ranking is in. The model is called once all are."),
  questions: z.int(),
  empty: z.int().describe("Questions for which it ranked nothing; they score 0 in every retrieval figure"),
  unknown_ids: z.int().describe("Ranked ids that the corpus does not have; they count as misses"),
  unknown_examples: z.array(z.string()).describe("For the owner and maintainers"),
  unknown_questions: z
    .int()
    .describe("Ids in a run file that are no question of the split; they are ignored"),
});
export type RetrieverView = z.infer<typeof retrieverViewSchema>;

export async function retrieverView(
  db: Queryable,
  actor: Actor,
  run: StoredRun,
): Promise<RetrieverView | null> {
  if (run.rankingSource === null) return null;
  const [{ examples, ...counts }] = await db.$queryRaw<
    [{ ranked: number; empty: number; unknown_ids: number; examples: string[] | null }]
  >`
    SELECT count(*)::int AS ranked, count(*) FILTER (WHERE documents = '[]')::int AS empty,
      coalesce(sum(unknown), 0)::int AS unknown_ids,
      (array_agg(DISTINCT "firstUnknown") FILTER (WHERE unknown > 0))[1:${EXAMPLES}::int] AS examples
    FROM "Ranking" WHERE "runId" = ${run.id}`;
  const manages = managesRun(actor, run);
  const id = manages ? run.retrieverRevisionId : null;
  return {
    name: required(run.retrieverName, "name of a retriever"),
    source: run.rankingSource,
    endpoint: id && (await db.endpointRevision.findUniqueOrThrow({ where: { id } })).endpointId,
    ...counts,
    questions: run.questionSet.subquestionCount,
    unknown_examples: manages ? (examples ?? []) : [],
    unknown_questions: run.unknownQuestions,
  };
}
