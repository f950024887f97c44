import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { BatchView } from "@/lib/operations/judging/batch-view";
import { cancelAction, resumeAction } from "./actions";

export function CancelBatch({ batch: { id, kind } }: { batch: BatchView }): ReactNode {
  const confirm =
    kind === "regrade"
      ? "No board changes. The verdicts so far are kept, so starting again asks only for the rest."
      : "No rates will be reported.";
  return (
    <ActionForm
      action={cancelAction}
      submit={`Cancel the ${kind}`}
      variant="danger"
      hidden={{ id }}
      confirm={confirm}
    />
  );
}

/** A batch that is running or paused. */
export function BatchProgress({ batch }: { batch: BatchView }): ReactNode {
  const { id, pause, progress, kind, benchmark } = batch;
  const stuck = kind === "regrade" && progress.stuck > 0;
  return (
    <>
      <ProgressBar
        label="Verdicts"
        done={progress.done}
        total={progress.total}
        tone={pause ? "warn" : "accent"}
      />
      {pause === null ? (
        <LiveRefresh seconds={2} />
      ) : (
        <Notice
          tone="warn"
          title={`Paused. ${pause.message}`}
          actions={
            <>
              <ActionForm action={resumeAction} submit="Resume" hidden={{ id }} />
              {stuck && (
                <ButtonLink href={`/admin/adjudication?benchmark=${benchmark}&concern=unjudged`}>
                  Score {counted(progress.stuck, "stuck answer")} yourself
                </ButtonLink>
              )}
            </>
          }
        >
          {pause.advice}
          {pause.detail && <p className="mt-1 font-mono text-xs wrap-anywhere">{pause.detail}</p>}
        </Notice>
      )}
      <CancelBatch batch={batch} />
    </>
  );
}
