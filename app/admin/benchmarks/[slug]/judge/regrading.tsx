import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { RankChanges } from "@/components/judging/rank-changes";
import { RegradeEffectsView } from "@/components/judging/regrade-effects";
import { ActionForm } from "@/components/ui/action-form";
import { Badge, Simulated } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { BatchView } from "@/lib/operations/judging/batch-view";
import type { RegradeEstimate } from "@/lib/operations/judging/estimate-regrade";
import type { SplitDesk } from "@/lib/operations/judging/get-judge-desk";
import { startRegradeAction, switchAction } from "./actions";
import { BatchProgress, CancelBatch } from "./batch-progress";

function Due({
  slug,
  split,
  estimate,
}: {
  slug: string;
  split: string;
  estimate: RegradeEstimate;
}): ReactNode {
  return (
    <>
      <p>
        Regrading needs <strong>{counted(estimate.calls.judge, "judge call")}</strong>, and no call to any
        model under test.
        {estimate.kept_verdicts > 0 &&
          ` It keeps ${counted(estimate.kept_verdicts, "verdict")} whose judge and answer key are unchanged.`}
      </p>
      <RegradeEffectsView effects={estimate} />
      <ActionForm action={startRegradeAction} submit={`Regrade ${split}`} hidden={{ slug, split }} />
    </>
  );
}

function UnderWay({ batch }: { batch: BatchView }): ReactNode {
  return (
    <>
      {batch.superseded && (
        <Notice tone="warn" title="The judges, answer key or questions have changed again">
          This regrade can no longer be switched to. Cancel it, and start another.
        </Notice>
      )}
      {batch.effects && <RegradeEffectsView effects={batch.effects} />}
      {batch.status === "ready" ? (
        <>
          <RankChanges changes={batch.changes} />
          <div className="flex flex-wrap items-start gap-2">
            {!batch.superseded && (
              <ActionForm
                action={switchAction}
                submit="Switch the board"
                hidden={{ id: batch.id }}
                confirm="Every run of this split takes its new scores and ranks at once. The present board stays at its own address."
              />
            )}
            <CancelBatch batch={batch} />
          </div>
        </>
      ) : (
        <BatchProgress batch={batch} />
      )}
    </>
  );
}

const STATES = {
  running: "Regrading",
  paused: "Paused",
  ready: "Ready to switch",
  finished: null,
  cancelled: null,
};

export function Regrading({
  slug,
  split: { name, regrade, estimate },
}: {
  slug: string;
  split: SplitDesk;
}): ReactNode {
  const state = regrade && STATES[regrade.status];
  return (
    <div role="group" aria-label={`Regrading of ${name}`} className="space-y-3 p-4">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 className="font-semibold">{name}</h3>
        <Badge tone={state ? "accent" : estimate ? "warn" : "good"}>
          {state ?? (estimate ? "Has older verdicts" : "Up to date")}
        </Badge>
        {state && regrade.simulated && <Simulated />}
        {!state && regrade?.ended_at && (
          <span className="text-xs text-muted">
            Last regraded <Time value={regrade.ended_at} withTime />
          </span>
        )}
      </div>
      {state ? (
        <UnderWay batch={regrade} />
      ) : (
        estimate && <Due slug={slug} split={name} estimate={estimate} />
      )}
    </div>
  );
}
