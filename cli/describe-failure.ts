import { isArgusError, type ArgusError } from "@/lib/core/argus-error";
import { describeError } from "@/lib/platform/log";

function withFaults({ message, errors }: ArgusError): string {
  const faults = errors.map(({ field, message }) => (field ? `${field}: ${message}` : message));
  if (faults.every((fault) => message.includes(fault))) return message;
  return [message, ...faults.map((fault) => `  ${fault}`)].join("\n");
}

/** What a failed command prints. A library's message may quote a rubric or a key, so only the system's are shown. */
export function describeFailure(error: unknown): string {
  if (isArgusError(error)) return withFaults(error);
  if (error instanceof Error && "syscall" in error) return error.message;
  return `Argusboard failed unexpectedly: ${JSON.stringify(describeError(error))}`;
}
