import type { ReactNode } from "react";
import type { Interval } from "@/lib/core/statistics/interval";

function oneDecimal(value: number): string {
  return value
    .toFixed(1)
    .replace(/^-(?=0\.0$)/, "")
    .replace("-", "−");
}

export function ScoreWithInterval({ score, ci }: { score: number; ci: Interval | null }): ReactNode {
  return (
    <>
      <span className="font-semibold">{oneDecimal(score)}</span>{" "}
      <span className="text-xs text-muted max-sm:block sm:ml-1">
        {ci?.map(oneDecimal).join(" to ") ?? "no interval"}
      </span>
    </>
  );
}
