export type FaultKind =
  /** 401 or 403. */
  | "unauthorized"
  /** 402, or an exhausted quota. */
  | "out_of_credit"
  /** 404, or an unknown model. */
  | "not_found"
  /** The address guard would not dial it. */
  | "address_refused"
  | "redirected"
  /** 429, an overload, or any status with Retry-After. */
  | "throttled"
  /** Any other 5xx. */
  | "server_error"
  /** DNS, TLS, or a refused or reset connection. */
  | "unreachable"
  /** Cut short, unreadable, or over the size cap. */
  | "broken_reply"
  | "timeout"
  /** A 4xx about this request that asking again will not mend. */
  | "rejected"
  /** The server wants the other name for the output cap. */
  | "token_cap_name"
  | "json_mode_rejected"
  /** A judge's reply that breaks the verdict rules. */
  | "invalid_verdict"
  /** A reader's reply with no usable transcription. */
  | "invalid_reading"
  /** A failure in Argusboard itself. */
  | "internal";

export interface Fault {
  kind: FaultKind;
  /** Our own words. Safe for the run's owner and the log. */
  message: string;
  /** The server's words, less the key. They may quote held-out text, so only maintainers see them. */
  detail: string | null;
  status: number | null;
  retryAfterMs: number | null;
}
