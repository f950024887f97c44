import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { toRanking, type Ranking, type RankingSource } from "@/lib/core/retrieval/ranking";
import { readRunFile } from "@/lib/core/retrieval/read-run-file";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Actor } from "@/lib/operations/context";
import {
  currentRevision,
  findOwnEndpoint,
  type StoredEndpoint,
} from "@/lib/operations/endpoints/endpoint-view";
import { label } from "@/lib/operations/parse-input";
import type { Queryable } from "@/lib/platform/database";
import { loadDocumentKinds } from "./load-corpus";
import { NOTHING_RANKED } from "./stored-rankings";

/** Room for the top 300 documents of 2,000 questions. */
export const RUN_FILE_BYTES = 32 * 2 ** 20;

const BASELINE_NAME = "Full-text baseline";

export const retrievalRequestSchema = z
  .strictObject({
    endpoint: z.string().optional().describe("An endpoint whose api is retriever"),
    run_file: z.string().optional().describe("The text of a TREC run file"),
    name: label(80).optional().describe("What to call a run file's retriever; by default, its run name"),
  })
  .refine(
    ({ endpoint, run_file }) => endpoint === undefined || run_file === undefined,
    "takes an endpoint or a run_file, not both",
  )
  .refine(
    ({ name, run_file }) => name === undefined || run_file !== undefined,
    "takes a name only with a run_file",
  )
  .describe("Where the retrieved mode gets its rankings; by default, from the built-in baseline");

export interface RetrievalRequest {
  source: RankingSource;
  name: string;
  endpoint: StoredEndpoint | null;
  /** From a run file: one for every question. */
  rankings: [subId: string, ranking: Ranking][];
  unknownQuestions: number;
}

async function fromRunFile(
  db: Queryable,
  questionSetId: string,
  text: string,
  name?: string,
): Promise<RetrievalRequest> {
  const field = "retrieval.run_file";
  const file = readRunFile(text);
  if (!file.ok) {
    const errors = file.faults.map((message) => ({ field, message }));
    throw new ArgusError("invalid", `${field}: ${file.faults.slice(0, 3).join("; ")}`, errors);
  }
  const problems = await loadProblems(db, questionSetId);
  const kinds = await loadDocumentKinds(db, questionSetId);
  const known = problems.filter(({ id }) => file.rankings.has(id)).length;
  if (known === 0) throw invalidField(field, "names no question of this split in its first column");
  return {
    source: "run_file",
    name: name ?? label(80).safeParse(file.tag).data ?? "Run file",
    endpoint: null,
    rankings: problems.map(({ id }) => {
      const ids = file.rankings.get(id);
      return [id, ids ? toRanking(ids, kinds) : NOTHING_RANKED];
    }),
    unknownQuestions: file.rankings.size - known,
  };
}

export async function resolveRetrieval(
  db: Queryable,
  actor: Actor,
  questionSetId: string,
  asked: z.output<typeof retrievalRequestSchema> = {},
): Promise<RetrievalRequest> {
  if (asked.run_file !== undefined) return fromRunFile(db, questionSetId, asked.run_file, asked.name);
  const unranked = { rankings: [], unknownQuestions: 0 };
  if (asked.endpoint === undefined)
    return { source: "baseline", name: BASELINE_NAME, endpoint: null, ...unranked };
  const endpoint = await findOwnEndpoint(db, actor, asked.endpoint);
  if (currentRevision(endpoint).api !== "retriever") {
    throw invalidField("retrieval.endpoint", "is a model: a retriever is an endpoint whose api is retriever");
  }
  return { source: "endpoint", name: endpoint.name, endpoint, ...unranked };
}
