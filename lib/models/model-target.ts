import type { TokenCapName, WireFormat } from "@/lib/core/endpoint";

/** All that one call needs to know of an endpoint. It holds the key: never log it. */
export interface ModelTarget {
  api: WireFormat;
  baseUrl: string;
  model: string;
  apiKey: string | null;
  headers: Record<string, string>;
  extraBody: Record<string, unknown>;
  /** Null to send none: reasoning models reject it. */
  temperature: number | null;
  maxOutputTokens: number;
  /** Only Chat Completions has a choice. */
  tokenCapName: TokenCapName;
  /** For the whole call, from dialling to the last byte. */
  timeoutSeconds: number;
}

/** The same without a wire format, which a retriever does not have. */
export type EndpointTarget = Omit<ModelTarget, "api">;
