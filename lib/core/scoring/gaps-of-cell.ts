import type { Cell } from "@/lib/core/cell";
import { GAPS, type Gap, type GapDefinition } from "./gaps";

/** The gaps that explain a cell's score: those within its mode, and what its mode loses against another. */
export function gapsOfCell(gaps: readonly Gap[], { mode, protocol }: Cell): Gap[] {
  return gaps.filter((gap) => {
    const definition: GapDefinition = GAPS[gap.name];
    return definition.within === "mode"
      ? gap.mode === mode
      : (definition.explains ?? definition.less) === mode && gap.protocol === protocol;
  });
}
