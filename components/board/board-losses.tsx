import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { gapsOfCell } from "@/lib/core/scoring/gaps-of-cell";
import { splitHundred } from "@/lib/core/scoring/split-hundred";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { LossTable } from "./loss-table";

const SHOWN = 10;

export function BoardLosses({ page }: { page: BoardPage }): ReactNode {
  const rows = page.rows
    .map((entrant) => ({
      ...entrant,
      scores: Object.fromEntries(entrant.cells.map(({ protocol, score }) => [protocol, score])),
      gaps: gapsOfCell(entrant.gaps, page.leaderboard),
    }))
    .filter(({ gaps }) => gaps.length > 0);
  if (rows.length === 0) return null;
  const backwards = rows
    .slice(0, SHOWN)
    .some(({ scores }) => Object.values(splitHundred(scores) ?? {}).some((part) => part < 0));
  const which = rows.length > SHOWN ? `For the first ${SHOWN} entries above. ` : "";
  return (
    <Section
      id="losses"
      title="Where the marks go"
      description={`${which}A grey gap could be chance, since its 95% interval holds 0. ${backwards ? " A negative one runs back beneath the bar." : ""}`}
    >
      <LossTable label="Where the marks go" rows={rows.slice(0, SHOWN)} kind={page.leaderboard.kind} />
    </Section>
  );
}
