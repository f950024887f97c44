import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";
import { fitsCell, type Cell } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";

interface Props {
  cells: Cell[];
  current: Cell;
  pathOf(cell: Cell): string;
}

/** Changing the mode keeps the protocol, where there is such a cell. */
export function CellPicker({ cells, current, pathOf }: Props): ReactNode {
  const modes = [...new Set(cells.map(({ mode }) => mode))].map((mode) => {
    const inMode = cells.filter((cell) => cell.mode === mode);
    const target = inMode.find(({ protocol }) => protocol === current.protocol) ?? inMode[0] ?? current;
    return { href: pathOf(target), label: MODES[mode].label, current: mode === current.mode };
  });
  const protocols = cells
    .filter(({ mode }) => mode === current.mode)
    .map((cell) => ({
      href: pathOf(cell),
      label: PROTOCOLS[cell.protocol].label,
      current: fitsCell(cell, current),
    }));
  return (
    <div className="flex max-w-full flex-wrap gap-2 max-sm:text-xs">
      <Tabs label="Input mode" look="segmented" tabs={modes} className="flex-wrap" />
      {current.protocol !== "single_turn" && <Tabs label="Protocol" look="segmented" tabs={protocols} />}
    </div>
  );
}
