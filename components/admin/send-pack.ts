import type { FieldError } from "@/lib/core/argus-error";
import type { ImportReport } from "@/lib/operations/benchmarks/import-report";
import type { ImportProgress } from "@/lib/operations/benchmarks/upload-pack";

export interface PackRequest {
  file: File;
  benchmark: string;
  /** `title`, `split` and `visibility`. Empty ones count as left out. */
  options: Record<string, string>;
}

export type UploadProgress = ImportProgress | { stage: "sending"; done: number; total: number };

export interface Refusal {
  detail: string;
  errors: FieldError[];
}

export type UploadOutcome = { result: ImportReport } | { problem: Refusal };

const LOST =
  "The connection was lost, or the file changed on disk. Choose it again: an import is whole or not at all, and repeating one changes nothing.";

function refusal(detail: string): UploadOutcome {
  return { problem: { detail, errors: [] } };
}

function parsed(json: string | undefined): object {
  try {
    return Object(JSON.parse(json ?? ""));
  } catch {
    return {};
  }
}

function lastWholeLine(text: string): object {
  return parsed(text.split("\n").at(-2));
}

function outcomeOf({ status, responseText }: XMLHttpRequest): UploadOutcome {
  if (status === 401) return refusal("You are signed out. Sign in from another tab, then try again.");
  const reply = status === 200 ? lastWholeLine(responseText) : parsed(responseText);
  if ("result" in reply || "problem" in reply) return reply as UploadOutcome;
  if ("detail" in reply && "errors" in reply) return { problem: reply as Refusal };
  if (status === 413)
    return refusal("A proxy in front of the site refused a file of this size. Raise its limit.");
  return refusal(status === 200 ? LOST : `The site answered with status ${status}. Try again.`);
}

/** XMLHttpRequest, since `fetch` cannot say how much of a body has been sent. */
export function sendPack(
  { file, benchmark, options }: PackRequest,
  { dryRun, signal }: { dryRun: boolean; signal: AbortSignal },
  onProgress: (progress: UploadProgress) => void,
): Promise<UploadOutcome> {
  const query = new URLSearchParams({ ...options, name: file.name, dry_run: String(dryRun) });
  const request = new XMLHttpRequest();
  request.open("POST", `/api/v1/benchmarks/${encodeURIComponent(benchmark)}/imports?${query}`);
  request.setRequestHeader("accept", "application/x-ndjson");
  request.setRequestHeader("content-type", "application/octet-stream");
  request.upload.onprogress = ({ loaded }) =>
    onProgress({ stage: "sending", done: loaded, total: file.size });
  request.onprogress = () => {
    const line = lastWholeLine(request.responseText);
    if ("progress" in line) onProgress(line.progress as ImportProgress);
  };
  signal.addEventListener("abort", () => request.abort());
  return new Promise((resolve) => {
    request.onload = () => resolve(outcomeOf(request));
    request.onerror = () => resolve(refusal(LOST));
    request.onabort = () => resolve(refusal("Stopped. Nothing was stored."));
    request.send(file);
  });
}
