import type { ReactNode } from "react";
import { cellName } from "@/components/format/labels";
import { counted } from "@/components/format/quantities";
import { SelfJudgingNotice } from "@/components/judging/self-judging-notice";
import { RankingNotices } from "@/components/retrieval/ranking-notices";
import { Notice } from "@/components/ui/notice";
import type { Review } from "@/lib/operations/moderation/get-review";

/** What should make a maintainer stop, gravest first. */
export function ReviewWarnings({ review }: { review: Review }): ReactNode {
  const { run, exposure } = review;
  const breaches = review.payload.cells.filter(({ breach }) => breach);
  const blank = review.outcomes.filter((cell) => cell.mostly_blank);
  const models = review.reported_models.filter(({ model }) => model !== null);
  return (
    <div className="mb-6 space-y-2 empty:hidden">
      {breaches.length > 0 && (
        <Notice tone="bad" title="A cell was sent what it must not see">
          Images or gold results went to {breaches.map(cellName).join("; ")}. Do not publish this run.
        </Notice>
      )}
      {blank.length > 0 && (
        <Notice tone="bad" title="Mostly empty or refused">
          Over half of the answers in {blank.length} of {counted(review.outcomes.length, "cell")} score 0
          without being judged.
          {run.visibility !== "public" &&
            " Publishing such a score tells the vendor what the few others earned."}
        </Notice>
      )}
      {review.organization.suspended && <Notice tone="warn" title="The organisation is suspended" />}
      {exposure.problems > 0 && (
        <Notice tone="warn" title="This vendor has been sent secrets of these problems">
          Other runs of the organisation, or of the same host and model, cover {exposure.problems} of{" "}
          {counted(exposure.of, "problem")}.
          {run.status === "completed" && !run.exposed && " This run had answered them before that."}
        </Notice>
      )}
      <SelfJudgingNotice pairs={review.self_judging} />
      {review.unexported_run_file && (
        <Notice tone="warn" title="A run file for questions that were never exported to this vendor">
          It may have kept them from an earlier run, or have had them from somebody else.
        </Notice>
      )}
      <RankingNotices retriever={run.retriever} />
      {models.length > 1 && (
        <Notice tone="warn" title="The endpoint reported more than one model">
          It may have routed requests to several models, or changed during the run.
        </Notice>
      )}
      {run.missing_oracle_results > 0 && (
        <Notice tone="warn">
          {counted(run.missing_oracle_results, "oracle turn")} in each mode had no correct result to open
          with.
        </Notice>
      )}
    </div>
  );
}
