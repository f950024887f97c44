import type { ReactNode } from "react";
import { pageContext } from "@/app/_web/page-context";
import { ruleAction } from "@/app/admin/adjudication/actions";
import { RulingForm } from "@/components/judging/ruling-form";
import { StructurePairs } from "@/components/judging/structure-pairs";
import { isMaintainer } from "@/lib/operations/permissions";
import type { MarkedItem } from "@/lib/operations/results/transcript-view";
import type { RunView } from "@/lib/operations/runs/run-view";
import { drawFindings } from "@/lib/operations/structures/draw-findings";

/** An item's structures, drawn, and for a maintainer the form that overrides its score. */
export async function ItemReview({ run, item }: { run: RunView; item: MarkedItem }): Promise<ReactNode> {
  const ctx = await pageContext();
  const { sub_id, mode, protocol, outcome, ruling } = item;
  const findings = item.verdict?.structures ?? [];
  const answered = outcome !== null && (outcome !== "forfeited" || ruling !== null);
  return (
    <>
      <StructurePairs findings={findings} drawings={await drawFindings(ctx, findings)} />
      {isMaintainer(ctx.actor) && answered && run.status !== "cancelled" && (
        <details>
          <summary className="w-fit text-xs text-muted">Override the score</summary>
          <RulingForm
            action={ruleAction}
            item={{ run: run.id, grading: run.settings.grading, sub_id, mode, protocol }}
            fullMark={item.full_mark}
          />
        </details>
      )}
    </>
  );
}
