import type { Usage } from "@/lib/core/endpoint";
import type { Fault } from "@/lib/core/fault";
import type { Outcome } from "@/lib/core/outcome";

/** `text` is the visible answer, with no reasoning in it. */
export type CallEnding =
  | { ok: true; outcome: Exclude<Outcome, "forfeited">; text: string }
  | { ok: false; fault: Fault };

export type CallResult = CallEnding & {
  usage: Usage | null;
  /** The model that the server says it ran. */
  reportedModel: string | null;
  simulated: boolean;
  latencyMs: number;
};
