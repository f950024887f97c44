import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { isArgusError, type ArgusError, type ErrorCode } from "@/lib/core/argus-error";
import type { Site } from "@/lib/operations/context";

const STATUSES: Record<ErrorCode, number> = {
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  rate_limited: 429,
  unavailable: 503,
};

/** RFC 9457. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.string(),
  errors: z.array(z.object({ field: z.string(), message: z.string() })),
});

function respond(
  status: number,
  fields: Pick<z.infer<typeof problemSchema>, "detail" | "code" | "errors">,
): Response {
  const headers = new Headers({ "content-type": "application/problem+json", "cache-control": "no-store" });
  // The rest of the body may be unread, and would block the connection's next request.
  if (status === 413) headers.set("connection", "close");
  if (status === 401) headers.set("www-authenticate", "Bearer");
  return Response.json(
    { type: "about:blank", title: STATUS_CODES[status], status, ...fields },
    { status, headers },
  );
}

export function problemResponse({ code, message, errors }: ArgusError): Response {
  return respond(STATUSES[code], { detail: message, code, errors });
}

export function failureResponse(
  { log }: Site,
  error: unknown,
  route: string,
  knownId?: string | null,
): Response {
  if (isArgusError(error)) return problemResponse(error);
  const requestId = knownId ?? randomUUID();
  log.error({ error, reference: requestId, route }, "a request failed");
  const detail = `Something went wrong on the server. Its log has the details under ${requestId}.`;
  return respond(500, { detail, code: "internal", errors: [] });
}
