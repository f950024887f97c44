import { MODE_IDS, PROTOCOL_IDS, sameCell, type Cell } from "@/lib/core/cell";
import { visibleFigures, type Problem } from "@/lib/core/problem";
import type { Sample } from "@/lib/core/statistics/bootstrap";
import { pairedDifference } from "@/lib/core/statistics/paired-difference";
import { GAPS, type Gap, type GapDefinition, type GapName } from "./gaps";

type CellPoints = Cell & { byProblem: number[] };

interface Pair {
  place: Pick<Gap, "mode" | "protocol">;
  a: readonly number[] | undefined;
  b: readonly number[] | undefined;
}

/** Every gap whose cells the run has, and that has any problem behind it. */
export function measureGaps(
  names: readonly GapName[],
  problems: Problem[],
  cells: CellPoints[],
  sample: Sample,
): Gap[] {
  const illustrated = problems.map((problem) => visibleFigures(problem).length > 0);
  return names.flatMap((name) => {
    const gap: GapDefinition = GAPS[name];
    const marks = sample.marks.map((mark, at) => (gap.problems === "all" || illustrated[at] ? mark : 0));
    if (marks.every((mark) => mark === 0)) return [];
    return pairsOf(gap, cells, marks).flatMap(({ place, a, b }) => {
      if (a === undefined || b === undefined) return [];
      const { difference, ci } = pairedDifference({ ...sample, marks, a, b });
      return { name, ...place, value: difference, ci };
    });
  });
}

function pairsOf(gap: GapDefinition, cells: CellPoints[], marks: number[]): Pair[] {
  const points = (wanted: Cell): number[] | undefined =>
    cells.find((cell) => sameCell(cell, wanted))?.byProblem;
  if (gap.within === "mode") {
    return MODE_IDS.map((mode) => ({
      place: { mode },
      a: gap.from === "full_marks" ? marks : points({ mode, protocol: gap.from }),
      b: points({ mode, protocol: gap.less }),
    }));
  }
  return PROTOCOL_IDS.map((protocol) => ({
    place: { protocol },
    a: points({ mode: gap.from, protocol }),
    b: points({ mode: gap.less, protocol }),
  }));
}
