import type { ReactNode } from "react";
import { Badge, Simulated, type Tone } from "@/components/ui/badge";
import type { RunSummary } from "@/lib/operations/runs/run-view";

type Look = [label: string, tone: Tone];

const VISIBILITIES: Record<RunSummary["visibility"], Look> = {
  public: ["Public", "neutral"],
  held_out: ["Held out", "accent"],
  private: ["Private", "warn"],
};

const STATES: Record<RunSummary["status"] | RunSummary["review"], Look> = {
  awaiting_admission: ["Awaiting admission", "accent"],
  queued: ["Queued", "neutral"],
  running: ["Running", "neutral"],
  paused: ["Paused", "warn"],
  completed: ["Completed", "neutral"],
  cancelled: ["Cancelled", "neutral"],
  pending: ["Awaiting review", "accent"],
  published: ["Published", "good"],
  rejected: ["Rejected", "bad"],
  retracted: ["Retracted", "bad"],
};

export function VisibilityBadge({ visibility }: Pick<RunSummary, "visibility">): ReactNode {
  const [label, tone] = VISIBILITIES[visibility];
  return <Badge tone={tone}>{label}</Badge>;
}

export function StateBadge({ run }: { run: RunSummary }): ReactNode {
  const reviewed = run.review !== "pending" || (run.status === "completed" && run.visibility !== "private");
  const [label, tone] = STATES[reviewed ? run.review : run.status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function RunMarks({ run }: { run: RunSummary }): ReactNode {
  return (
    <>
      {run.simulated && <Simulated />}
      {run.exposed && (
        <Badge tone="warn" title="It answered problems whose secrets the same vendor had been sent.">
          Exposed
        </Badge>
      )}
    </>
  );
}
