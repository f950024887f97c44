import type { GuardedResponse } from "./guarded-client";

const MAX_WAIT_MS = 3_600_000;
const NUMBER = /^\d+(\.\d+)?$/;

function askedWait(headers: GuardedResponse["headers"], body: string): number {
  const header = (name: string): string => [headers[name]].flat()[0]?.trim() ?? "";
  if (NUMBER.test(header("retry-after-ms"))) return Number(header("retry-after-ms"));
  if (NUMBER.test(header("retry-after"))) return Number(header("retry-after")) * 1000;
  if (/\d:\d\d:\d\d/.test(header("retry-after"))) {
    // Measured on the server's own clock, which may differ from ours.
    return Date.parse(header("retry-after")) - (Date.parse(header("date")) || Date.now());
  }
  // Gemini puts it in the body, as google.rpc.RetryInfo.
  return Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000;
}

/** How long the server asks us to wait, up to an hour, or null if it does not say. */
export function retryAfterMs(headers: GuardedResponse["headers"], body: string): number | null {
  const wait = askedWait(headers, body);
  return Number.isNaN(wait) ? null : Math.min(Math.max(Math.ceil(wait), 0), MAX_WAIT_MS);
}
