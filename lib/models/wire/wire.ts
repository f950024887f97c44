import type { Usage } from "@/lib/core/endpoint";
import type { ImageData, Prompt } from "@/lib/core/prompt";
import type { JsonObject } from "@/lib/models/json";
import type { ModelTarget } from "@/lib/models/model-target";
import type { Reply } from "@/lib/models/read-reply";

export type Finish = "stop" | "length" | "refusal";

/** Filled in as the reply arrives, so that what came before a failure is known. */
export interface Transcript {
  text: string;
  /** Null until the server says that the answer is complete. */
  finish: Finish | null;
  usage: Usage | null;
  model: string | null;
}

export interface WireCall {
  target: ModelTarget;
  prompt: Prompt<ImageData>;
  json: boolean;
  transcript: Transcript;
  /** Adds the key and the vendor's fields and headers, and sends through the guarded client. */
  post(body: JsonObject, headers?: Record<string, string>): Promise<Reply>;
}

export interface Wire {
  /** What follows the base URL. */
  route(model: string): string;
  /** The same route, where someone pasted it into the base URL. */
  pastedRoute: RegExp;
  keyHeaders(key: string, baseUrl: string): Record<string, string>;
  /** Whether the format can ask for JSON without a schema. */
  hasJsonMode: boolean;
  call(call: WireCall): Promise<void>;
}
