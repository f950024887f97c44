import type { ReactNode } from "react";
import { formatPoints } from "@/lib/core/format-figures";
import type { Interval } from "@/lib/core/statistics/interval";
import { scoreAxis, type Axis } from "./axes";
import { placeLabels } from "./place-labels";
import { percent } from "./score-bar";

export interface ScatterPoint {
  name: string;
  x: number;
  y: number;
  ci: Interval | null;
  onFrontier: boolean;
  simulated: boolean;
}

const HEIGHT = 260;
const LONGEST_LABEL = 24;
/** With more points, only the frontier has intervals and labels. The table has them all. */
const CROWD = 12;

/** The narrowest plot on each side of the breakpoint. */
const PLOTS = [
  { width: 280, className: "sm:hidden" },
  { width: 410, className: "max-sm:hidden xl:hidden" },
  { width: 520, className: "max-xl:hidden" },
];

/** Places are percentages and type is in pixels, so it fills any width with no script. `points` go left to right. */
export function ScatterChart({
  label,
  points,
  axis,
}: {
  label: string;
  points: ScatterPoint[];
  axis: Axis;
}): ReactNode {
  const scores = scoreAxis(points.flatMap(({ y, ci }) => ci ?? y));
  const across = (value: number): string => percent(axis.place(value));
  const down = (score: number): string => percent(100 - scores.place(score));
  const steps = points.filter(({ onFrontier }) => onFrontier);
  const labelled = points.length <= CROWD ? points.length : steps.length;
  const marks = points
    .toSorted((a, b) => Number(b.onFrontier) - Number(a.onFrontier) || b.y - a.y)
    .map(({ name, x, y }) => ({
      left: axis.place(x),
      top: 100 - scores.place(y),
      text: [...name].length > LONGEST_LABEL ? `${[...name].slice(0, LONGEST_LABEL - 1).join("")}…` : name,
    }));

  return (
    <div className="pt-6 pr-2 pb-10 pl-7">
      <svg
        role="img"
        aria-label={label}
        width="100%"
        height={HEIGHT}
        className="overflow-visible fill-muted text-[11px]"
      >
        {scores.ticks.map(({ value, label }) => (
          <g key={value}>
            <line x2="100%" y1={down(value)} y2={down(value)} className="stroke-line" />
            <text y={down(value)} dx={-8} dy={4} textAnchor="end">
              {label}
            </text>
          </g>
        ))}
        <line x2="100%" y1="100%" y2="100%" className="stroke-line-strong" />
        {axis.ticks.map(({ value, label }) => (
          <g key={value}>
            <line
              x1={across(value)}
              x2={across(value)}
              y1={HEIGHT}
              y2={HEIGHT + 4}
              className="stroke-line-strong"
            />
            <text x={across(value)} y="100%" dy={17} textAnchor="middle">
              {label}
            </text>
          </g>
        ))}
        <text x="100%" y="100%" dy={34} textAnchor="end">
          {axis.title}
        </text>

        {steps.map(({ x, y }, at) => {
          const next = steps[at + 1];
          const end = next ? across(next.x) : "100%";
          return (
            <g key={at} strokeWidth={1.5} className="stroke-chart-1">
              <line x1={across(x)} x2={end} y1={down(y)} y2={down(y)} />
              {next && <line x1={end} x2={end} y1={down(y)} y2={down(next.y)} />}
            </g>
          );
        })}
        {points.map(({ name, x, y, ci, onFrontier, simulated }, at) => (
          <g
            key={at}
            stroke="currentColor"
            className={simulated ? "text-simulated" : onFrontier ? "text-chart-1" : "text-chart-6"}
          >
            <title>{`${name}: ${formatPoints(y)}${simulated ? " (simulated)" : ""}`}</title>
            {ci && (onFrontier || points.length <= CROWD) && (
              <line
                x1={across(x)}
                x2={across(x)}
                y1={down(ci[0])}
                y2={down(ci[1])}
                strokeWidth={5}
                opacity={0.14}
                strokeLinecap="round"
              />
            )}
            <circle
              cx={across(x)}
              cy={down(y)}
              r={4}
              strokeWidth={1.5}
              className={onFrontier ? "fill-current" : "fill-surface"}
            />
          </g>
        ))}
        {PLOTS.map(({ width, className }) => (
          <g
            key={width}
            strokeWidth={3}
            paintOrder="stroke"
            className={`pointer-events-none fill-ink stroke-surface ${className}`}
          >
            {placeLabels(marks, { width, height: HEIGHT }, labelled).map(
              ({ left, top, dx, dy, anchor, text }, at) => (
                <text key={at} x={percent(left)} y={percent(top)} dx={dx} dy={dy} textAnchor={anchor}>
                  {text}
                </text>
              ),
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
