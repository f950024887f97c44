import type { Cell, ModeId, ProtocolId } from "@/lib/core/cell";
import type { ReportedRow } from "@/lib/core/reported-table";
import { GAP_NAMES, GAPS, type Gap, type GapDefinition } from "./gaps";
import { gapsOfCell } from "./gaps-of-cell";

/** A cell's gaps from one model's published totals. These cover all problems, and can give no interval. */
export function reportedGaps(rows: readonly ReportedRow[], { mode, protocol }: Cell): Gap[] {
  const score = (inMode: ModeId, under: ProtocolId | "full_marks"): number | undefined =>
    under === "full_marks" ? 100 : rows.find((row) => row.mode === inMode)?.scores[under];

  const gaps = GAP_NAMES.flatMap((name): Gap[] => {
    const gap: GapDefinition = GAPS[name];
    const [from, less, place] =
      gap.within === "mode"
        ? [score(mode, gap.from), score(mode, gap.less), { mode }]
        : [score(gap.from, protocol), score(gap.less, protocol), { protocol }];
    if (from === undefined || less === undefined) return [];
    return [{ name, ...place, value: Number((from - less).toFixed(9)), ci: null }];
  });
  return gapsOfCell(gaps, { mode, protocol });
}
