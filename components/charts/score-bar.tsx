import type { ReactNode } from "react";
import { classNames } from "@/components/ui/class-names";
import type { Interval } from "@/lib/core/statistics/interval";

const SOLID = "bg-current opacity-55";
const DASHED = "bg-[repeating-linear-gradient(-90deg,currentcolor_0_3px,transparent_3px_5px)] opacity-80";

export function percent(value: number): string {
  return `${value.toFixed(2)}%`;
}

interface Props {
  score: number;
  ci: Interval | null;
  /** Beside another that matters more. */
  quiet?: boolean;
  reported?: boolean;
}

/** A score and its interval on a scale of 0 to 100. The figures are always beside it, so it is not read out. */
export function ScoreBar({ score, ci, quiet = false, reported = false }: Props): ReactNode {
  return (
    <span aria-hidden className="relative my-1 block h-1.5 bg-line/60">
      <span
        className={classNames(
          "block h-full",
          quiet ? "text-chart-6/70" : "text-chart-1",
          reported ? DASHED : SOLID,
        )}
        style={{ width: percent(score) }}
      />
      {ci && (
        <span
          className={classNames(
            "absolute -inset-y-px border-x border-current bg-[linear-gradient(currentcolor_0_0)] bg-size-[100%_2px] bg-center bg-no-repeat",
            quiet ? "text-muted" : "text-ink",
          )}
          style={{ left: percent(ci[0]), width: percent(ci[1] - ci[0]) }}
        />
      )}
    </span>
  );
}
