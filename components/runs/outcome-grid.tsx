import type { ReactNode } from "react";
import { OUTCOME_LABELS, OUTCOME_MEANINGS } from "@/components/format/labels";
import { formatCount } from "@/components/format/quantities";
import { Section } from "@/components/ui/section";
import type { CellView } from "@/lib/operations/runs/run-view";
import { CellTable } from "./cell-table";

const MISHAPS = Object.keys(OUTCOME_MEANINGS) as (keyof typeof OUTCOME_MEANINGS)[];

export function OutcomeGrid({ cells }: { cells: CellView[] }): ReactNode {
  const met = MISHAPS.filter((outcome) => cells.some(({ outcomes }) => outcomes[outcome] > 0));
  const items = Object.values(cells[0]?.outcomes ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <Section
      title="Refusals and truncations"
      description={
        met.length === 0
          ? "Every item was answered in full: none was refused, empty, cut off or forfeited."
          : `Of the ${formatCount(items)} items in each cell. They all count towards the score.`
      }
    >
      {met.length > 0 && (
        <>
          <CellTable label="Outcomes by cell" cells={cells}>
            {({ outcomes }) =>
              met
                .filter((outcome) => outcomes[outcome] > 0)
                .map(
                  (outcome) => `${formatCount(outcomes[outcome])} ${OUTCOME_LABELS[outcome].toLowerCase()}`,
                )
                .join(", ") || <span className="text-muted">none</span>
            }
          </CellTable>
          <p className="mt-2 text-xs text-muted">
            {met.map((outcome) => `${OUTCOME_LABELS[outcome]}. ${OUTCOME_MEANINGS[outcome]}`).join(" ")}
          </p>
        </>
      )}
    </Section>
  );
}
