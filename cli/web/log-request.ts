import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { withLogFields, type Log } from "@/lib/platform/log";

const ID_HEADER = "x-request-id";
/** One-time links, even when a mail program has cut one short, and anything else as long as a token. */
const SECRET_IN_PATH = /(?<=^\/(?:setup|invitation|reset)\/)[^/]+|[\w-]{40,}/g;
const RUN_IN_PATH = /\/runs\/([\da-f-]{36})/;
const ROUTINE_PATH = /^\/(_next\/|icon\.svg|figures\/|api\/health|api\/v1\/metrics)/;

/** A proxy's id is kept, so that its log and ours can be joined. */
function requestId({ headers }: IncomingMessage, behindProxy: boolean): string {
  const given = headers[ID_HEADER]?.toString() ?? "";
  return behindProxy && /^[\w.=-]{8,128}$/.test(given) ? given : randomUUID();
}

/** Gives a request an id, which goes on its reply and on each line that `work` logs, and logs how it ended. */
export function logRequest(
  { log, behindProxy }: { log: Log; behindProxy: boolean },
  request: IncomingMessage,
  response: ServerResponse,
  work: () => void,
): void {
  const startedAt = performance.now();
  const { method, url = "", headers } = request;
  // A query may hold a sign-in provider's code.
  const path = url.replace(/\?.*/, "").replace(SECRET_IN_PATH, "***").slice(0, 300);
  const routine = ROUTINE_PATH.test(path) || (method === "GET" && "rsc" in headers);
  const fields = { request: requestId(request, behindProxy), run: RUN_IN_PATH.exec(path)?.[1] };
  headers[ID_HEADER] = fields.request;
  response.setHeader(ID_HEADER, fields.request).once("close", () => {
    const status = response.headersSent ? response.statusCode : null;
    const level = (status ?? 0) >= 500 ? "error" : routine ? "debug" : "info";
    log[level]({ ...fields, method, path, status, ms: Math.round(performance.now() - startedAt) }, "request");
  });
  withLogFields(fields, work);
}
