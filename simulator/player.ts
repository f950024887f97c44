import type { IncomingHttpHeaders } from "node:http";
import type { WireFormat } from "@/lib/core/endpoint";

export interface SimMessage {
  role: "user" | "assistant";
  /** The message's text parts, joined with a blank line. */
  text: string;
  images: Buffer[];
}

/** A request as a player sees it, whichever wire format carried it. */
export interface SimRequest {
  api: WireFormat;
  model: string;
  system: string | null;
  messages: SimMessage[];
  /** The path and query string. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** Aborts when the caller hangs up, or the simulator closes. */
  readonly signal: AbortSignal;
}

/** Oddities of real servers that must not change the answer. */
export const QUIRKS = [
  /** One JSON document, although a stream was asked for. */
  "plain_json",
  /** Comments, blank frames, and chunks with no choice or delta. */
  "noisy_stream",
  /** Written in pieces that cut lines and multi-byte characters. */
  "split_characters",
  "crlf",
  /** The reasoning comes inside the text, between `<think>` and `</think>`. */
  "inline_reasoning",
  /** The same with only the closing tag, as when the chat template wrote the opening one. */
  "closing_tag_only",
  /** The connection is cut once the finish reason is out. */
  "reset_after_finish",
] as const;

export type Quirk = (typeof QUIRKS)[number];

export interface SimAnswer {
  text: string;
  reasoning?: string;
  finish?: "stop" | "length" | "refusal";
  /** Null to report none. Otherwise a token is four characters, and an image is 100 tokens. */
  usage?: null;
  quirk?: Quirk;
}

/** Errors that each wire format words as its provider does. */
export type SimErrorName =
  | "rate_limited"
  /** A rate limit that speaks of tokens, and must not be taken for a full context. */
  | "token_rate_limited"
  | "overloaded"
  | "server_error"
  | "unauthorized"
  | "payment_required"
  /** A 429 or 400 whose body says that the quota is spent. */
  | "quota_exhausted"
  | "model_not_found"
  | "context_overflow"
  /** The output cap is more than the model allows. */
  | "cap_too_large"
  | "content_filter"
  /** A 400 that quotes the key and the prompt back. */
  | "echo_request";

export type SimFault =
  | {
      fault: SimErrorName;
      /** By default in the HTTP status. The others answer 200. */
      via?: "status" | "body" | "stream";
      retryAfterSeconds?: number;
      retryAfterAsDate?: boolean;
    }
  /** Any status and body, such as a proxy's HTML page. */
  | { fault: "http"; status: number; body?: string; headers?: Record<string, string> }
  /** `cut_stream` ends cleanly with no finish reason; `reset_stream` drops the connection. */
  | { fault: "cut_stream" | "reset_stream" | "corrupt_frame"; text?: string }
  /** `reset` drops the connection before any reply; `hang` never replies. */
  | { fault: "reset" | "hang" | "keep_alive_forever" | "endless_body" }
  | { fault: "redirect"; location: string };

export type SimReply = string | SimAnswer | SimFault;

/** Plays one model. */
export type Player = (request: SimRequest) => SimReply | Promise<SimReply>;
