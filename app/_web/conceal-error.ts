import { randomUUID } from "node:crypto";
import { currentSite } from "@/lib/operations/current-site";

/**
 * Logs an unexpected error without its message, which may quote a rubric or a key, and returns one that
 * is safe for Next.js to print. The digest is what the error page shows, and ties it to the log line.
 */
export function concealError(error: unknown): Error & { digest: string } {
  const reference = randomUUID().slice(0, 8);
  currentSite().log.error({ error, reference }, "a request failed");
  return Object.assign(new Error(`A request failed: see reference ${reference}.`), { digest: reference });
}
