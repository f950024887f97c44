import type { IncomingHttpHeaders } from "node:http";
import type { WireFormat } from "@/lib/core/endpoint";
import type { SimErrorName, SimMessage } from "@/simulator/player";

export type Body = Record<string, unknown>;

export interface WireRequest {
  model: string;
  system: string | null;
  messages: SimMessage[];
  /** The output caps that were sent, by name. */
  caps: Record<string, number | null | undefined>;
  stream: boolean;
  json: boolean;
}

/** An answer, once the cap is applied. */
export interface Played {
  model: string;
  text: string;
  reasoning: string;
  finish: "stop" | "length" | "refusal";
  /** Input includes the cached tokens. Each format reports these in its own way. */
  usage: { input: number; cached: number; text: number; reasoning: number } | null;
  /** Cuts text into the deltas of a stream. */
  pieces(text: string): string[];
}

export interface WireError {
  status: number;
  body: Body;
}

export interface SimWire {
  api: WireFormat;
  /** Tested against the path, whatever its prefix. */
  route: RegExp;
  keyOf(headers: IncomingHttpHeaders): unknown;
  /** Throws, with the reason, on a request that the provider would answer with 400. */
  read(body: Body, path: string, headers: IncomingHttpHeaders): WireRequest;
  /** The frames before the finish reason, and those from it on. */
  stream(played: Played, body: Body): { content: string[]; ending: string[] };
  /** What follows the last frame. */
  done: string;
  /** Frames that carry nothing. */
  noise: string[];
  document(played: Played): Body;
  /** The provider's envelope for an error. */
  error(status: number, message: string, code?: string): WireError;
  errorFrame(error: WireError): string;
  /** Where the provider's status, words or code differ from OpenAI's. */
  ownErrors: Partial<Record<SimErrorName, [status: number, message: string, code?: string]>>;
  jsonModeError: string;
}

export function dataFrame(data: unknown): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

export function eventFrame(type: string, data: Body = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
}

export function toMessage(role: SimMessage["role"], parts: (string | Buffer)[]): SimMessage {
  return {
    role,
    text: parts.filter((part) => typeof part === "string").join("\n\n"),
    images: parts.filter((part) => typeof part !== "string"),
  };
}
