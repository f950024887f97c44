import type { ReactNode } from "react";
import { formatInterval } from "@/components/format/scores";
import { formatPoints } from "@/lib/core/format-figures";
import type { Interval } from "@/lib/core/statistics/interval";

export function ScoreWithInterval({ score, ci }: { score: number; ci: Interval | null }): ReactNode {
  return (
    <>
      <span className="font-semibold">{formatPoints(score)}</span>{" "}
      <span className="text-xs text-muted max-sm:block sm:ml-1">{formatInterval(ci)}</span>
    </>
  );
}
