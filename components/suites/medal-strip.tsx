import type { ReactNode } from "react";
import { capitalised } from "@/components/format/capitalised";
import { MEDALS, type Contest } from "@/lib/core/suites/contest";
import { formatLine } from "./format-contest";
import { MEDAL_COLOURS } from "./medal-mark";

const WINNER_LINE = "border-l border-dashed border-ink";

/** One result on a contest's scale, over the medal bands. Strips that are stacked with no gap make a chart. */
export function MedalStrip({
  contest: { marks, lines },
  points,
}: {
  contest: Contest;
  points: number;
}): ReactNode {
  const along = (value: number): string => `${Math.min(100, (100 * value) / marks)}%`;
  const drawn = MEDALS.flatMap((medal) =>
    typeof lines?.[medal] === "number" ? { medal, from: lines[medal] } : [],
  );
  return (
    <div aria-hidden className="relative h-full min-h-6 border-x">
      {drawn.map(({ medal, from }, at) => (
        <div
          key={medal}
          className="absolute inset-y-0"
          style={{ left: along(from), right: along(marks - (drawn[at - 1]?.from ?? marks)) }}
        >
          <div className={`absolute inset-0 opacity-20 ${MEDAL_COLOURS[medal]}`} />
          <div className={`absolute inset-y-0 w-0.5 ${MEDAL_COLOURS[medal]}`} />
        </div>
      ))}
      {typeof lines?.winner === "number" && (
        <div className={`absolute inset-y-0 ${WINNER_LINE}`} style={{ left: along(lines.winner) }} />
      )}
      <div className="absolute top-1/2 h-px bg-ink/50" style={{ width: along(points) }} />
      <div
        className="absolute top-1/2 size-2.5 -translate-1/2 rounded-full bg-ink ring-1 ring-surface"
        style={{ left: along(points) }}
      />
    </div>
  );
}

export function MedalLegend({ lines }: Pick<Contest, "lines">): ReactNode {
  if (lines === null) return <p className="text-xs text-muted">No medal lines are given.</p>;
  return (
    <div className="text-xs text-muted">
      <ul className="flex flex-wrap gap-x-3 text-ink">
        {[...MEDALS.toReversed(), "winner" as const].map((line) => {
          const points = lines[line];
          return (
            points !== null && (
              <li key={line} className="flex items-center gap-1">
                <span
                  aria-hidden
                  className={line === "winner" ? `h-3 ${WINNER_LINE}` : `h-3 w-1 ${MEDAL_COLOURS[line]}`}
                />
                {capitalised(line)} {formatLine(points)}
              </li>
            )
          );
        })}
      </ul>
      <p className="mt-0.5 wrap-anywhere">Source: {lines.source ?? "not given"}</p>
    </div>
  );
}
