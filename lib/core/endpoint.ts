export const WIRE_FORMATS = ["openai_chat", "openai_responses", "anthropic", "gemini"] as const;
export type WireFormat = (typeof WIRE_FORMATS)[number];

/** What an endpoint may speak. A retriever ranks documents, and is never a model, judge or reader. */
export const ENDPOINT_APIS = [...WIRE_FORMATS, "retriever"] as const;
export type EndpointApi = (typeof ENDPOINT_APIS)[number];

/** Chat Completions servers disagree on what the output cap is called. */
export const TOKEN_CAP_NAMES = ["max_tokens", "max_completion_tokens"] as const;
export type TokenCapName = (typeof TOKEN_CAP_NAMES)[number];

/** Input includes cached tokens, and output includes reasoning tokens. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** US dollars for a million tokens. */
export interface Prices {
  inputPrice: number | null;
  outputPrice: number | null;
}

/** Null where a price or the usage is missing: an unknown cost is not zero. */
export function costOf(usage: Usage | null, { inputPrice, outputPrice }: Prices): number | null {
  if (usage === null || inputPrice === null || outputPrice === null) return null;
  return (usage.inputTokens * inputPrice + usage.outputTokens * outputPrice) / 1e6;
}

/** The simulator sets this on every reply, so that its results are labelled however it was registered. */
export const SIMULATED_HEADER = "x-argusboard-simulated";
