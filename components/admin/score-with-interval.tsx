import type { ReactNode } from "react";
import type { Interval } from "@/lib/core/statistics/interval";

export function ScoreWithInterval({ score, ci }: { score: number; ci: Interval | null }): ReactNode {
  return (
    <>
      <span className="font-semibold">{score.toFixed(1)}</span>{" "}
      <span className="text-xs text-muted">
        {ci ? `${ci[0].toFixed(1)} to ${ci[1].toFixed(1)}` : "no interval"}
      </span>
    </>
  );
}
