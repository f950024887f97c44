import { ArgusError, type FieldError } from "@/lib/core/argus-error";
import { counted } from "./findings";
import type { SheetRow } from "./read-sheet";

export const LISTED_FAULTS = 50;

/** Gathers what is wrong with a table, so that one attempt reports all of it. */
export class SheetFaults {
  private readonly faults: FieldError[] = [];

  get count(): number {
    return this.faults.length;
  }

  /** `column` is null for a fault of the whole row. */
  add({ line }: SheetRow, column: string | null, message: string): void {
    this.faults.push({ field: `line ${line}${column === null ? "" : `: ${column}`}`, message });
  }

  /** Reports a row that has more cells than the header, since none of them can then be placed. */
  overflows(row: SheetRow, header: SheetRow): boolean {
    const over = row.cells.slice(header.cells.length).some((cell) => cell !== "");
    if (over)
      this.add(
        row,
        null,
        "has more cells than the header; put quotation marks round any cell that holds a comma",
      );
    return over;
  }

  /** Throws if there is a fault, or else if no row was read. */
  throwIfFaulty(rowsRead: number): void {
    const [first] = this.faults;
    if (first !== undefined) {
      const summary = `The table has ${counted(this.count, "fault")}, and nothing was saved. The first: ${first.field}: ${first.message}`;
      throw new ArgusError("invalid", summary, this.faults.slice(0, LISTED_FAULTS));
    }
    if (rowsRead === 0) throw new ArgusError("invalid", "The table has no rows below its header.");
  }
}
