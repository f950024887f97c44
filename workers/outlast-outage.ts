import { setTimeout as sleep } from "node:timers/promises";

/** SQLSTATE classes: connection, deadlock or serialisation, resources, shutdown, read-only after a failover. */
const PASSING_STATES = /^(08|40|53|57P|25006)/;
const PASSING_CODES = /^(E(?!RR_)[A-Z_]+|P10(01|02|08|17)|P20(24|28|34|37))$/;
const PASSING_MESSAGES =
  /connection|terminat|timeout|not queryable|shutting down|starting up|reach database/i;

export function isOutageError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error ? String(error.code) : "";
  return PASSING_STATES.test(code) || PASSING_CODES.test(code) || PASSING_MESSAGES.test(error.message);
}

/** Repeats database work until the database is back, so that a reply that was paid for is never dropped. */
export async function outlastOutage<T>(work: () => Promise<T>, giveUp: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isOutageError(error) || giveUp.aborted) throw error;
      await sleep(250);
    }
  }
}
