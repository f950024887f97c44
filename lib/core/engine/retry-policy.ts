import type { FaultKind } from "@/lib/core/fault";

/** A task is given up when the strain of its faults reaches this. */
const STRAIN_LIMIT = 24;
const VERDICT_TRIES = 3;

/** So a task gets 24 tries when throttled, 8 on a broken server, 3 on timeouts and 1 when rejected. */
const STRAIN: Record<FaultKind, number> = {
  throttled: 1,
  server_error: 3,
  unreachable: 3,
  broken_reply: 3,
  internal: 3,
  token_cap_name: 6,
  json_mode_rejected: 6,
  timeout: 8,
  invalid_reading: 8,
  invalid_verdict: 0,
  rejected: STRAIN_LIMIT,
  unauthorized: STRAIN_LIMIT,
  out_of_credit: STRAIN_LIMIT,
  not_found: STRAIN_LIMIT,
  address_refused: STRAIN_LIMIT,
  redirected: STRAIN_LIMIT,
};

/** No other call to the endpoint would fare better, so the run pauses at once. */
export function stopsTheRun(kind: FaultKind): boolean {
  return ["unauthorized", "out_of_credit", "not_found", "address_refused", "redirected"].includes(kind);
}

export interface Tries {
  tries: number;
  strain: number;
  badVerdicts: number;
  givenUp: boolean;
}

export function afterAnotherFault(before: Tries | null, kind: FaultKind): Tries {
  const strain = (before?.strain ?? 0) + STRAIN[kind];
  const badVerdicts = (before?.badVerdicts ?? 0) + (kind === "invalid_verdict" ? 1 : 0);
  const givenUp = strain >= STRAIN_LIMIT || badVerdicts >= VERDICT_TRIES;
  return { tries: (before?.tries ?? 0) + 1, strain, badVerdicts, givenUp };
}

/** Doubles from the base to sixty times it: half a minute, by default. */
export function waitMs(round: number, baseMs: number): number {
  return baseMs * Math.min(2 ** (round - 1), 60);
}
