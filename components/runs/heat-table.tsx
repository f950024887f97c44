"use client";

import { useEffect, useRef, type FocusEvent, type KeyboardEvent, type ReactNode } from "react";
import "./heat-table.css";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const LINKS = "a[href]";

function move(event: KeyboardEvent<HTMLTableElement>): void {
  const step = STEPS[event.key];
  const cell = (event.target as HTMLElement).closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  if (!step || !cell || !row || event.altKey || event.metaKey) return;
  // A cell with no link, such as a total, is stepped over.
  for (let far = 1; ; far++) {
    const next =
      event.currentTarget.rows[row.rowIndex + far * step[0]]?.cells[cell.cellIndex + far * step[1]];
    const link = next?.querySelector<HTMLElement>(LINKS);
    if (next && !link) continue;
    if (link) event.preventDefault();
    return link?.focus();
  }
}

/** With a script, its links are one stop for Tab, and the arrow keys move between them. */
export function HeatTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const table = useRef<HTMLTableElement>(null);

  function makeStop(stop: Element | null | undefined): void {
    if (!stop) return;
    table.current
      ?.querySelectorAll<HTMLElement>(LINKS)
      .forEach((link) => (link.tabIndex = link === stop ? 0 : -1));
  }
  useEffect(() => makeStop(table.current?.querySelector(".heat > a")), [children]);

  return (
    <>
      <div role="group" aria-label={label} className="panel relative overflow-x-auto pb-2">
        <table
          ref={table}
          aria-label={label}
          onKeyDown={move}
          onFocus={(event: FocusEvent) => makeStop(event.target.closest(LINKS))}
          className="heat-table w-full"
        >
          {children}
        </table>
      </div>
      <p className="mt-2 flex flex-wrap items-center gap-x-2 text-xs text-muted">
        No marks
        <span aria-hidden className="h-2.5 w-20 border bg-linear-to-r from-sunken to-chart-1/50" />
        full marks.
        <span>
          Each cell shows the points earned, and opens its transcript. The arrow keys move between cells.
        </span>
      </p>
    </>
  );
}
