import type { ReactNode } from "react";
import type { Agreement } from "@/lib/core/calibration/agreement";

const [SIDE, LEFT, TOP, INSET] = [240, 46, 4, 18];
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const along = (share: number): number => INSET + share * (SIDE - 2 * INSET);
const x = (share: number): number => LEFT + along(share);
const y = (share: number): number => TOP + SIDE - along(share);

export function AgreementPlot({ points }: Pick<Agreement, "points">): ReactNode {
  const most = Math.max(...points.map(({ count }) => count));
  const total = (side: number): number =>
    points.reduce(
      (sum, { expert, judge, count }) => sum + (Math.sign(judge - expert) === side ? count : 0),
      0,
    );
  const summary = `The judge's score against the person's: ${total(0)} on the diagonal, ${total(1)} above it and ${total(-1)} below it.`;
  return (
    <figure className="w-full max-w-76">
      <svg
        viewBox={`0 0 ${LEFT + SIDE + 2} ${TOP + SIDE + 38}`}
        role="img"
        aria-label={summary}
        className="fill-muted text-[11px]"
      >
        <rect x={LEFT} y={TOP} width={SIDE} height={SIDE} className="fill-none stroke-line-strong" />
        {TICKS.map((tick) => (
          <g key={tick}>
            <path d={`M${x(tick)} ${TOP}v${SIDE}M${LEFT} ${y(tick)}h${SIDE}`} className="stroke-line" />
            <text x={x(tick)} y={TOP + SIDE + 14} textAnchor="middle">
              {100 * tick}
            </text>
            <text x={LEFT - 6} y={y(tick) + 4} textAnchor="end">
              {100 * tick}
            </text>
          </g>
        ))}
        <path
          d={`M${LEFT} ${TOP + SIDE}l${SIDE} ${-SIDE}`}
          strokeDasharray="3 3"
          className="stroke-line-strong"
        />
        {points.map(({ expert, judge, count }) => (
          <circle
            key={`${expert} ${judge}`}
            cx={x(expert)}
            cy={y(judge)}
            r={Math.max(2.5, Math.min(15, 4 * Math.sqrt(most)) * Math.sqrt(count / most))}
            className={expert === judge ? "fill-chart-1/60 stroke-chart-1" : "fill-chart-2/60 stroke-chart-2"}
          >
            <title>{`${count} with ${Math.round(100 * expert)}% from the person and ${Math.round(100 * judge)}% from the judge`}</title>
          </circle>
        ))}
        <text x={LEFT + SIDE / 2} y={TOP + SIDE + 32} textAnchor="middle">
          Person, % of the full mark
        </text>
        <text transform={`translate(11 ${TOP + SIDE / 2}) rotate(-90)`} textAnchor="middle">
          Judge, % of the full mark
        </text>
      </svg>
      <figcaption className="mt-1 text-xs text-muted">
        Area shows the number of answers. Above the diagonal, the judge was the more generous.
      </figcaption>
    </figure>
  );
}
