import type { TokenCapName } from "@/lib/core/endpoint";
import type { Player, SimRequest } from "./player";
import type { SimQuery, SimRetriever } from "./serve-retriever";

export interface SimulatorOptions {
  /** By model id. Looked up at each call, so a test may swap a player. */
  models: Record<string, Player>;
  /** Likewise, at `/v1/retrieve`. */
  retrievers?: Record<string, SimRetriever>;
  /** The key that calls must carry. Without it, any or none will do. */
  apiKey?: string;
  /** The wait before each reply. */
  latencyMs?: number | ((request: SimRequest) => number);
  /** Characters in each delta of a stream. The default is 64. */
  chunkSize?: number;
  /** Keeps every request that could be read, in `requests`. */
  record?: boolean;
  /** Models that answer 400 to an image. */
  blind?: string[];
  /** A Chat Completions cap name that gets 400, as `max_tokens` does from OpenAI's reasoning models. */
  rejectCapName?: TokenCapName;
  /** One that is accepted and has no effect, as `max_completion_tokens` is by Ollama. */
  ignoreCapName?: TokenCapName;
  rejectJsonMode?: boolean;
}

/** Counts the calls that passed the server's own checks. */
export interface SimulatorStats {
  calls: Record<string, number>;
  peakConcurrency: Record<string, number>;
  /** Over all models. */
  inFlight: number;
}

export interface SimulatorLog {
  requests: SimRequest[];
  queries: SimQuery[];
  stats: SimulatorStats;
}

export function emptyLog(): SimulatorLog {
  return { requests: [], queries: [], stats: { calls: {}, peakConcurrency: {}, inFlight: 0 } };
}
