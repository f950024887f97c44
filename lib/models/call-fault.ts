import type { Fault, FaultKind } from "@/lib/core/fault";

export function fault(kind: FaultKind, message: string, rest: Partial<Fault> = {}): Fault {
  return { kind, message, detail: null, status: null, retryAfterMs: null, ...rest };
}

export function timeoutFault(seconds: number): Fault {
  return fault("timeout", `No complete reply came in ${seconds} s.`);
}

/** Carries a fault from where it is found up to the caller. Its detail is not yet scrubbed. */
export class CallFault extends Error {
  readonly fault: Fault;

  constructor(kind: FaultKind, message: string, detail: string | null = null) {
    super(message);
    this.name = "CallFault";
    this.fault = fault(kind, message, { detail });
  }
}
