import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import type { Stuck } from "@/lib/operations/runs/run-view";

const SHOWN = 20;
const CALLS = {
  endpoint: "An answer",
  judge: "A verdict",
  reader: "A transcription",
  retriever: "A ranking",
  generator: "An answer",
  platform: "A call",
};

export function ServerWords({ detail }: { detail: string | null }): ReactNode {
  if (!detail) return null;
  return (
    <details className="mt-1">
      <summary className="text-xs text-muted">What the server said</summary>
      <pre className="mt-1 rounded border bg-surface p-2 font-mono text-xs wrap-anywhere whitespace-pre-wrap">
        {detail}
      </pre>
    </details>
  );
}

export function StuckCalls({ stuck }: { stuck: Stuck[] }): ReactNode {
  return (
    <ul aria-label="Stuck calls" className="panel divide-y">
      {stuck.slice(0, SHOWN).map((call) => (
        <li key={call.task} className="px-3 py-2">
          <span className="font-medium">
            {CALLS[call.party]}
            {call.sub_ids.length > 0 && ` for ${call.sub_ids.join(", ")}`}
          </span>{" "}
          <span className="text-muted">failed after {counted(call.tries, "try", "tries")}:</span>{" "}
          {call.message}
          <ServerWords detail={call.detail} />
        </li>
      ))}
      {stuck.length > SHOWN && <li className="px-3 py-2 text-muted">And {stuck.length - SHOWN} more.</li>}
    </ul>
  );
}
