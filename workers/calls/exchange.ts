import type { Fault, FaultKind } from "@/lib/core/fault";
import type { Prompt } from "@/lib/core/prompt";
import type { CallResult } from "@/lib/models/call-result";
import type { CallRecord, Yield } from "./save-calls";

export type GoodReply = Extract<CallResult, { ok: true }>;

/** What to ask in one role, and what to make of the reply. */
export interface Exchange {
  prompt: Prompt;
  json: boolean;
  read(reply: GoodReply): Yield | { fault: Fault };
}

/** What came of a request. There is no record where none was sent. */
export interface Asked {
  record?: CallRecord;
  fault: Fault | null;
}

export function ownFault(kind: FaultKind, message: string, detail: string | null = null): Fault {
  return { kind, message, detail, status: null, retryAfterMs: null };
}
