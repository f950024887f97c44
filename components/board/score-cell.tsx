import type { ReactNode } from "react";
import { ScoreBar } from "@/components/charts/score-bar";
import { classNames } from "@/components/ui/class-names";
import { formatInterval, formatPoints } from "@/lib/core/format-figures";
import type { Interval } from "@/lib/core/statistics/interval";

interface Props {
  score: number | undefined;
  ci?: Interval | null;
  /** The column that the table is ranked by. A phone shows no other. */
  chosen: boolean;
  reported?: boolean;
}

export function scoreColumnClass(chosen: boolean): string {
  return chosen ? "bg-accent-soft/35 max-sm:px-2" : "max-md:hidden";
}

export function ScoreCell({ score, ci = null, chosen, reported = false }: Props): ReactNode {
  if (score === undefined)
    return (
      <td className={classNames("text-xs text-muted", scoreColumnClass(chosen))}>
        {reported ? "Not given" : "Not run"}
      </td>
    );
  return (
    <td className={scoreColumnClass(chosen)}>
      <div className="flex items-baseline justify-between gap-1.5 whitespace-nowrap">
        <span className={chosen ? "text-base/5 font-semibold" : "font-medium"}>{formatPoints(score)}</span>{" "}
        {ci && <span className="text-[0.6875rem] text-muted sm:text-xs">{formatInterval(ci)}</span>}
      </div>
      <ScoreBar score={score} ci={ci} quiet={!chosen} reported={reported} />
    </td>
  );
}
