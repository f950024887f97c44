import { AsyncLocalStorage } from "node:async_hooks";
import { pino, stdTimeFunctions, type DestinationStream, type Logger } from "pino";
import { isArgusError } from "@/lib/core/argus-error";

export type Log = Logger;

/**
 * Libraries put query parameters and request bodies in their messages, and here those are rubrics
 * and keys. So an error is logged as its type, code and stack frames alone.
 */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const ours = isArgusError(error) || error.message.startsWith("Missing ");
  const [, frames = ""] = error.message ? (error.stack ?? "").split(error.message) : ["", error.stack];
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: ours ? error.message : undefined,
    frames: frames.match(/(?<=^ +at ).*/gm)?.slice(0, 8),
  };
}

const ambientFields = new AsyncLocalStorage<object>();

/** Adds `fields` to every line that `work` logs, however deep and however late. */
export function withLogFields<T>(fields: object, work: () => T): T {
  return ambientFields.run(fields, work);
}

/** JSON lines on standard error, which leaves standard output to commands. Log an error as `{ error }`. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      serializers: { error: describeError },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ ...ambientFields.getStore() }),
    },
    destination,
  );
}
