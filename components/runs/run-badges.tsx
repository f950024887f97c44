import type { ReactNode } from "react";
import { Badge, Simulated, type Tone } from "@/components/ui/badge";
import type { RunSummary } from "@/lib/operations/runs/run-view";

type Standing = Pick<RunSummary, "status" | "review"> & Partial<Pick<RunSummary, "visibility">>;

const STANDINGS: Record<Exclude<Standing["status" | "review"], "pending">, [label: string, tone: Tone]> = {
  awaiting_admission: ["Awaiting admission", "neutral"],
  queued: ["Queued", "accent"],
  running: ["Running", "accent"],
  paused: ["Paused", "warn"],
  completed: ["Awaiting review", "accent"],
  cancelled: ["Cancelled", "neutral"],
  published: ["Published", "good"],
  rejected: ["Rejected", "bad"],
  retracted: ["Retracted", "bad"],
};

/** A maintainer's decision, or where there is none yet, how far the run has come. */
export function RunStanding({ run }: { run: Standing }): ReactNode {
  // A run on a private split is never published, so it awaits nothing.
  if (run.visibility === "private" && run.status === "completed") return <Badge>Completed</Badge>;
  const [label, tone] = STANDINGS[run.review === "pending" ? run.status : run.review];
  return <Badge tone={tone}>{label}</Badge>;
}

export function RunBadges({ run }: { run: Standing & Pick<RunSummary, "simulated" | "exposed"> }): ReactNode {
  return (
    <>
      <RunStanding run={run} />
      {run.simulated && <Simulated />}
      {run.exposed && <Badge tone="warn">Exposed</Badge>}
    </>
  );
}
