export type ErrorCode =
  | "unauthenticated"
  | "forbidden"
  | "not_found"
  | "invalid"
  | "conflict"
  | "too_large"
  | "rate_limited"
  | "unavailable";

export interface FieldError {
  /** A dotted path into the input, or `file:line: field` in a pack. */
  field: string;
  message: string;
}

/** A failure that its reader can act on. The message is shown as it is, so it holds no secret. */
export class ArgusError extends Error {
  override readonly name = "ArgusError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
  }
}

/** By name, since Next.js bundles this class more than once in one process. */
export function isArgusError(error: unknown): error is ArgusError {
  return error instanceof Error && error.name === "ArgusError";
}

export function invalidField(field: string, message: string): ArgusError {
  return new ArgusError("invalid", `${field}: ${message}`, [{ field, message }]);
}

export function notFound(what: string): ArgusError {
  return new ArgusError("not_found", `No such ${what}.`);
}
