import type { Cell } from "@/lib/core/cell";
import type { ReportedTable } from "@/lib/core/reported-table";
import { reportedView } from "@/lib/operations/reported/reported-view";
import type { Entrant, Leader } from "./board-view";
import { entriesOf } from "./select-entries";

/** A reported score leads only a mode in which nothing has been measured. */
export function findLeader(entrants: Entrant[], tables: ReportedTable[], cell: Cell): Leader["first"] {
  const [first, ...others] = entriesOf(entrants, cell);
  if (first !== undefined) {
    const { name, score, ci, simulated, exposed } = first;
    const rivals = others.filter(({ rank }) => rank[0] === 1).length;
    return { name, score, ci, simulated, exposed, reported: false, rivals };
  }
  const [row] = tables.flatMap((table) => reportedView(table, cell));
  if (entrants.length > 0 || row === undefined || row.score === null) return null;
  const { name, score, ci } = row;
  return { name, score, ci, simulated: false, exposed: false, reported: true, rivals: 0 };
}
