import type { ImageData, Message } from "@/lib/core/prompt";
import type { CallResult } from "./call-result";
import type { ModelTarget } from "./model-target";

export interface PreflightCheck {
  name: "reachability" | "key" | "token_cap" | "second_turn" | "vision" | "ranking";
  result: "pass" | "warn" | "fail" | "skipped";
  message: string;
  advice: string | null;
}

export type Finding = Omit<PreflightCheck, "name">;

/** Makes one short call to the endpoint, with some of its settings changed. */
export type Ask = (messages: Message<ImageData>[], changes?: Partial<ModelTarget>) => Promise<CallResult>;

export function finding(result: Finding["result"], message: string, advice: string | null = null): Finding {
  return { result, message, advice };
}
