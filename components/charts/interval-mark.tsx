import type { ReactNode } from "react";
import { classNames } from "@/components/ui/class-names";
import type { Interval } from "@/lib/core/statistics/interval";

interface Props {
  value: number;
  ci: Interval | null;
  domain?: Interval;
  /** Where to draw a line to read it against: zero, or the overall score. */
  reference?: number;
  /** Grey, for what cannot be told from the reference. */
  quiet?: boolean;
  className?: string;
}

/** A scale about zero that holds all the differences, so that they can be read against each other. */
export function domainAround(differences: { value: number; ci: Interval | null }[]): Interval {
  const reach = Math.max(1, ...differences.flatMap(({ value, ci }) => [value, ...(ci ?? [])].map(Math.abs)));
  const end = 5 * Math.ceil(reach / 5);
  return [-end, end];
}

/** A dot on its interval. It repeats figures that are printed beside it, so screen readers skip it. */
export function IntervalMark({
  value,
  ci,
  domain = [0, 100],
  reference,
  quiet,
  className,
}: Props): ReactNode {
  const share = (at: number): number => (100 * (at - domain[0])) / (domain[1] - domain[0]);
  return (
    <div
      aria-hidden
      className={classNames("relative mx-1 h-4", quiet ? "text-chart-6" : "text-chart-1", className)}
    >
      <div className="absolute inset-x-0 top-1/2 h-px bg-line" />
      {reference !== undefined && (
        <div className="absolute -inset-y-0.5 w-px bg-line-strong" style={{ left: `${share(reference)}%` }} />
      )}
      {ci && (
        <div
          className="absolute top-1/2 h-1.5 -translate-y-1/2 rounded-full bg-current opacity-35"
          style={{ left: `${share(ci[0])}%`, width: `${share(ci[1]) - share(ci[0])}%` }}
        />
      )}
      <div
        className={classNames(
          "absolute top-1/2 size-2 -translate-1/2 rounded-full border-[1.5px] border-current",
          ci ? "bg-current" : "bg-surface",
        )}
        style={{ left: `${share(value)}%` }}
      />
    </div>
  );
}
