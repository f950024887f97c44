import type { ReactNode } from "react";
import type { Interval } from "@/lib/core/statistics/interval";

const LOOKS = {
  strong: { bar: "bg-chart-1/55", stroke: "text-ink" },
  quiet: { bar: "bg-chart-6/35", stroke: "text-muted" },
  reported: {
    bar: "bg-[repeating-linear-gradient(135deg,var(--color-chart-1)_0_1.5px,transparent_1.5px_4px)] border-r-2 border-chart-1",
    stroke: "text-ink",
  },
};

export function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}

/** A score and its interval on a scale of 0 to 100. The figures are always beside it, so it is not read out. */
export function ScoreBar(props: { score: number; ci: Interval | null; look: keyof typeof LOOKS }): ReactNode {
  const { score, ci } = props;
  const { bar, stroke } = LOOKS[props.look];
  return (
    <span aria-hidden className="relative my-1 block h-1.5 bg-line/60">
      <span className={`block h-full ${bar}`} style={{ width: percent(score) }} />
      {ci && (
        <span
          className={`absolute -inset-y-px border-x border-current bg-[linear-gradient(currentcolor_0_0)] bg-size-[100%_2px] bg-center bg-no-repeat ${stroke}`}
          style={{ left: percent(ci[0]), width: percent(ci[1] - ci[0]) }}
        />
      )}
    </span>
  );
}
