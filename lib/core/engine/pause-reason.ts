import type { Fault, FaultKind } from "@/lib/core/fault";
import { isVendors, type Party } from "./task";

export interface PauseReason {
  party: Party;
  code: string;
  message: string;
  advice: string;
  /** For maintainers only. */
  detail: string | null;
}

const REMEDIES: Record<FaultKind, string> = {
  unauthorized: "Replace the endpoint's key",
  out_of_credit: "Add credit with the provider, or replace the key",
  not_found: "Make the model available again at the same URL and name",
  address_refused: "Serve the endpoint over public HTTPS, or have its host added to ARGUS_ALLOW_HOSTS",
  redirected: "Serve the endpoint without a redirect",
  throttled: "Lower the endpoint's concurrency or requests a minute",
  server_error: "Check the server's own log",
  unreachable: "Check that the server is up and reachable from the internet",
  broken_reply: "Check the server, and any proxy that may cut its stream",
  timeout: "Raise the endpoint's timeout, or lower its concurrency",
  rejected: "Run the endpoint's preflight to see what the server rejects",
  token_cap_name: "Make the server accept max_tokens or max_completion_tokens",
  json_mode_rejected: "Check the endpoint's extra body fields",
  invalid_verdict: "Try the judge again, or choose another for the benchmark",
  invalid_reading: "Check that the reader takes images and has room to reply",
  internal: "Look in the worker's log",
};

const SUBJECTS: Record<Party, string> = {
  endpoint: "The endpoint",
  judge: "The judge",
  reader: "The reader",
  retriever: "The retriever",
  generator: "The benchmark's generator",
  platform: "Argusboard",
};

function adviceFor(party: Party, kind: FaultKind): string {
  if (isVendors(party)) return `${REMEDIES[kind]}, then resume. The run goes on from the same turn.`;
  return `This is not the vendor's fault, and saved answers are kept. For a maintainer: ${REMEDIES[kind]}, then resume.`;
}

type Cause = Pick<Fault, "kind" | "message" | "detail">;

export function pauseForFault(party: Party, { kind, message, detail }: Cause): PauseReason {
  return {
    party,
    code: kind,
    message: `${SUBJECTS[party]} failed: ${message}`,
    advice: adviceFor(party, kind),
    detail,
  };
}

export function pauseForStuckCalls(
  party: Party,
  { kind, message, detail }: Cause,
  count: number,
): PauseReason {
  const calls = count === 1 ? "one call" : `${count} calls`;
  return {
    party,
    code: kind,
    message: `${SUBJECTS[party]} keeps failing on ${calls}, and all else that could run is done: ${message}`,
    advice: `${adviceFor(party, kind)} Or forfeit what is stuck, which scores it 0.`,
    detail,
  };
}

export const DEADLINE_PAUSE: PauseReason = {
  party: "endpoint",
  code: "deadline",
  message: "The run passed its deadline with questions unanswered.",
  advice:
    "Forfeit the unanswered items, which scores them 0, or ask a maintainer to resume it with a new deadline.",
  detail: null,
};

export const SPENDING_CAP_PAUSE: PauseReason = {
  party: "endpoint",
  code: "spending_cap",
  message: "The run reached its spending cap.",
  advice: "Resume it with a higher cap, or with none.",
  detail: null,
};

export const BASELINE_PAUSE: PauseReason = pauseForFault("platform", {
  kind: "internal",
  message: "The built-in baseline could not rank the corpus.",
  detail: null,
});

export const SCORING_PAUSE: PauseReason = pauseForFault("platform", {
  kind: "internal",
  message: "Every call is done, but the run could not be scored.",
  detail: null,
});

export const STALLED_PAUSE: PauseReason = pauseForFault("platform", {
  kind: "internal",
  message: "An error in a worker keeps the work from going on.",
  detail: null,
});

export const PROMPT_VERSION_PAUSE: PauseReason = {
  party: "platform",
  code: "prompt_version",
  message: "The run began under prompts that this version of Argusboard does not have.",
  advice:
    "A maintainer can finish it with the version that began it. Otherwise cancel it and submit it again.",
  detail: null,
};

export const JUDGE_CAP_PAUSE: PauseReason = {
  party: "platform",
  code: "daily_judge_cap",
  message: "The site has used today's judge calls.",
  advice: "The run goes on by itself at 00:00 UTC, or as soon as a maintainer raises the cap.",
  detail: null,
};
