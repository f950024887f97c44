import type { ReactNode } from "react";
import { formatPoints } from "@/lib/core/format-figures";
import type { HundredSplit } from "@/lib/core/scoring/split-hundred";
import { percent } from "./score-bar";

export const LOSS_COLOURS: Record<keyof HundredSplit, string> = {
  earned: "bg-chart-1",
  integration: "bg-chart-2",
  propagation: "bg-chart-3",
  local_reasoning: "bg-chart-6/30",
};

/** 100 points from left to right. A negative part runs back beneath the bar. */
export function LossBar({ parts }: { parts: HundredSplit }): ReactNode {
  const starts = {
    local_reasoning: 100 - parts.local_reasoning,
    propagation: parts.earned + parts.integration,
    integration: parts.earned,
    earned: 0,
  };
  return (
    <div className="flex items-center gap-2">
      <span className="w-9 shrink-0 font-medium">{formatPoints(parts.earned)}</span>
      <div aria-hidden className="relative h-3.5 flex-1">
        {(Object.keys(starts) as (keyof HundredSplit)[]).map((part) => (
          <span
            key={part}
            className={`absolute ${parts[part] < 0 ? "top-full mt-px h-1" : "inset-y-0"} ${LOSS_COLOURS[part]}`}
            style={{
              left: percent(starts[part] + Math.min(parts[part], 0)),
              width: percent(Math.abs(parts[part])),
            }}
          />
        ))}
      </div>
    </div>
  );
}
