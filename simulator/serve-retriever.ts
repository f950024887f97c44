import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { z } from "zod";
import { sendJson } from "./exchange";
import type { SimulatorLog, SimulatorOptions } from "./simulator-options";

const querySchema = z.looseObject({
  model: z.string(),
  query: z.string(),
  k: z.int().min(1),
  benchmark: z.string().nullable(),
  corpus: z.string().nullable(),
});

export type SimQuery = z.infer<typeof querySchema>;

/** Ids, best first; or any status and body. */
type SimRanking = string[] | { status: number; body?: unknown };

/** Plays one retriever. */
export type SimRetriever = (query: SimQuery) => SimRanking | Promise<SimRanking>;

/** The retriever contract of docs/retrieval.md. */
export async function serveRetriever(
  { retrievers = {}, apiKey, record }: SimulatorOptions,
  log: SimulatorLog,
  { body, headers }: { body: string; headers: IncomingHttpHeaders },
  response: ServerResponse,
): Promise<void> {
  const refuse = (status: number, message: string): void =>
    sendJson(response, status, { error: { message } });
  const query = querySchema.safeParse(JSON.parse(body)).data;
  if (query === undefined) return refuse(400, "Not a query.");
  if (record) log.queries.push(query);
  if (apiKey !== undefined && headers.authorization !== `Bearer ${apiKey}`) return refuse(401, "Wrong key.");
  const retriever = Object.hasOwn(retrievers, query.model) ? retrievers[query.model] : undefined;
  if (retriever === undefined) return refuse(404, "No such retriever.");
  const ranking = await retriever(query);
  if (!Array.isArray(ranking)) return sendJson(response, ranking.status, ranking.body ?? {});
  sendJson(response, 200, { results: ranking.slice(0, query.k).map((id) => ({ id })) });
}
