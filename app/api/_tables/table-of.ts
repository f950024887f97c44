import type { CsvTable, Row } from "@/lib/core/csv";
import type { Interval } from "@/lib/core/statistics/interval";
import type { RunSummary } from "@/lib/operations/runs/run-view";

export type NamedTable = CsvTable & { name: string };

export function bounds(ci: Interval | null): Row {
  return { ci_low: ci?.[0], ci_high: ci?.[1] };
}

export function resultKind(simulated: boolean): string {
  return simulated ? "simulated" : "measured";
}

/** Every row begins with `shared`, so that rows pasted among others still say where they came from. */
export function tableOf(name: string, shared: Row, columns: string[], rows: Row[]): NamedTable {
  return {
    name,
    columns: [...Object.keys(shared), ...columns],
    rows: rows.map((row) => ({ ...row, ...shared })),
  };
}

export function tableOfRun(run: RunSummary, view: string, columns: string[], rows: Row[]): NamedTable {
  const { id, name, organization, benchmark, split, review, exposed } = run;
  const shared = {
    run: id,
    result: resultKind(run.simulated),
    name,
    organization,
    benchmark,
    split,
    review,
    exposed,
  };
  return tableOf(`${benchmark}-${split}-${name}-${view}`, shared, columns, rows);
}
