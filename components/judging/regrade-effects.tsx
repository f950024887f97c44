import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { DefinitionList } from "@/components/ui/definition-list";
import { Notice } from "@/components/ui/notice";
import type { RegradeEffects } from "@/lib/operations/judging/estimate-regrade";

const LISTED = 12;

function listed(ids: string[]): string {
  return ids.slice(0, LISTED).join(", ") + (ids.length > LISTED ? ` and ${ids.length - LISTED} more` : "");
}

export function RegradeEffectsView({ effects }: { effects: RegradeEffects }): ReactNode {
  const {
    runs,
    unfinished_runs: unfinished,
    changed_rubrics: changed,
    rulings,
    sent_results: sent,
  } = effects;
  return (
    <>
      <DefinitionList
        items={[
          {
            term: "Runs",
            value: `${runs} completed${unfinished > 0 ? `; ${unfinished} unfinished, which will join` : ""}`,
          },
          { term: "Answer keys changed", value: changed.length > 0 ? listed(changed) : "None" },
          {
            term: "Maintainers' scores",
            value:
              rulings.kept + rulings.lapsed > 0
                ? `${rulings.kept} kept${rulings.lapsed > 0 ? `; ${rulings.lapsed} dropped, since their answer key changed` : ""}`
                : null,
          },
        ]}
      />
      {sent.length > 0 && (
        <Notice tone="warn" title="The corrected rubric changes oracle results that were already sent">
          {listed(sent.map(({ sub_id, runs: count }) => `${sub_id} (${counted(count, "run")})`))}. The
          models&apos; later answers built on the old results, and regrading cannot change that. Run their
          oracle cells again to measure them fairly.
        </Notice>
      )}
    </>
  );
}
