import type { ReactNode } from "react";
import { NoWorkerNotice } from "@/components/runs/no-worker-notice";
import { PauseHistory } from "@/components/runs/pause-history";
import { RunProgress } from "@/components/runs/run-progress";
import { StuckCalls } from "@/components/runs/stuck-calls";
import { UsageTable } from "@/components/runs/usage-table";
import { ActionForm } from "@/components/ui/action-form";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { Section } from "@/components/ui/section";
import type { RunView } from "@/lib/operations/runs/run-view";
import { cancelAction, pauseAction } from "./actions";
import { PausePanel } from "./pause-panel";

function isActive({ status }: RunView): boolean {
  return status === "queued" || status === "running";
}

export function RunControls({ run }: { run: RunView }): ReactNode {
  if (run.status === "completed" || run.status === "cancelled") return null;
  const hidden = { id: run.id };
  return (
    <>
      {isActive(run) && (
        <ActionForm
          action={pauseAction}
          label="Pause the run"
          submit="Pause"
          variant="secondary"
          hidden={hidden}
        />
      )}
      <ActionForm
        action={cancelAction}
        label="Cancel the run"
        submit="Cancel run"
        variant="danger"
        hidden={hidden}
        confirm="Calls in flight are aborted. The run gets no score, cannot be resumed, and still counts as an attempt."
      />
    </>
  );
}

export function UnfinishedRun({ run, maintainer }: { run: RunView; maintainer: boolean }): ReactNode {
  const pause = run.status === "paused" ? run.pauses.at(-1) : undefined;
  const active = isActive(run);
  return (
    <>
      {run.status !== "cancelled" && <LiveRefresh seconds={active ? 2 : 5} />}
      {active && <noscript className="mb-4 block text-muted">Reload the page to see its progress.</noscript>}
      {pause && <PausePanel run={run} pause={pause} maintainer={maintainer} />}
      {run.waiting_for_worker && <NoWorkerNotice maintainer={maintainer} />}
      <RunProgress run={run} />
      {active && run.stuck.length > 0 && (
        <Section
          title="Stuck calls"
          description="These have used up their tries. All else finishes first; then you can try them again or forfeit them."
        >
          <StuckCalls stuck={run.stuck} />
        </Section>
      )}
      <UsageTable usage={run.usage} />
      {run.pauses.some(({ ended_at }) => ended_at !== null) && <PauseHistory run={run} />}
    </>
  );
}
