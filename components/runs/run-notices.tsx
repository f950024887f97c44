import type { ReactNode } from "react";
import { RankingNotices } from "@/components/retrieval/ranking-notices";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { nameChoice } from "@/lib/core/reveals-answer-key";
import type { RunView } from "@/lib/operations/runs/run-view";

function Reason({ run }: { run: RunView }): ReactNode {
  return run.review_reason && <p className="my-1 whitespace-pre-line">Reason: {run.review_reason}</p>;
}

function Standing({ run }: { run: RunView }): ReactNode {
  if (run.review === "retracted") {
    return (
      <Notice tone="bad" title="The maintainers retracted this result">
        <Reason run={run} />
        <p className="text-muted">
          {run.published_at && run.retracted_at && (
            <>
              It was on the board from <Time value={run.published_at} /> to <Time value={run.retracted_at} />
              .{" "}
            </>
          )}
          Its figures stay here as a record, and should not be cited as a result.
        </p>
      </Notice>
    );
  }
  if (run.review === "rejected") {
    return (
      <Notice tone="bad" title="The maintainers rejected this run">
        <Reason run={run} />
        <p className="text-muted">It will not be on the board. Deal with the reason, and submit a new run.</p>
      </Notice>
    );
  }
  if (run.status === "cancelled") {
    return (
      <Notice title="This run was cancelled">
        It has no score and cannot be resumed. To try again, submit a new run.
      </Notice>
    );
  }
  if (run.status === "awaiting_admission") {
    return (
      <Notice tone="accent" title="Waiting for a maintainer to admit it">
        No question has been sent and nothing has been spent. The run starts by itself once it is admitted.
      </Notice>
    );
  }
  if (run.status !== "completed" || run.review !== "pending" || run.visibility === "private") return null;
  return (
    <Notice tone="accent" title="Complete, and waiting for a maintainer to publish it">
      {run.cells.length === 0
        ? "Scores on a held-out split say something about its answer key, so you will see them when everybody does."
        : "Until then, only the organisation that submitted it and the maintainers can see this page."}
    </Notice>
  );
}

/** Where the run stands, and all that a reader must know before trusting its figures. */
export function RunNotices({ run }: { run: RunView }): ReactNode {
  const dropped = nameChoice({ modes: run.dropped_modes, protocols: run.dropped_protocols });
  return (
    <div className="mb-6 space-y-2 empty:hidden">
      <Standing run={run} />
      {run.simulated && (
        <Notice tone="simulated">
          The simulator played the model, the judge or the {run.retriever ? "retriever" : "reader"}. These
          figures measure no real model.
        </Notice>
      )}
      {run.exposed && (
        <Notice tone="warn" title="Exposed to the answer key">
          Before this run answered, another run by the same organisation, or of the same model at the same
          host, had been sent correct results, gold evidence or private questions for {run.exposed_problems}{" "}
          of its problems. That does not show that they were used.
        </Notice>
      )}
      <RankingNotices retriever={run.retriever} />
      {dropped && (
        <Notice>
          {dropped} {run.dropped_modes.length > 1 ? "were" : "was"} asked for but not granted, since{" "}
          {run.dropped_modes.length > 1 ? "they send" : "it sends"} parts of the answer key to the endpoint.
        </Notice>
      )}
    </div>
  );
}
