import type { ReactNode } from "react";
import { Simulated } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import type { Contest } from "@/lib/core/suites/contest";
import type { Entry } from "@/lib/operations/boards/board-view";
import { formatContestPoints, formatLine } from "./format-contest";
import { MedalLegend, MedalStrip } from "./medal-strip";

export function MedalChart({ contest, entries }: { contest: Contest; entries: Entry[] }): ReactNode {
  const rows = entries
    .flatMap(({ run, name, contests = [] }) =>
      contests.filter(({ id }) => id === contest.id).map(({ points }) => ({ run, name, points })),
    )
    .sort((a, b) => b.points - a.points);
  return (
    <figure className="panel min-w-0 p-4">
      <figcaption className="mb-2">
        <h3 className="flex flex-wrap items-center justify-between gap-x-2 font-semibold wrap-anywhere">
          {contest.title} {entries.some(({ simulated }) => simulated) && <Simulated />}
        </h3>
        <p className="text-xs wrap-anywhere text-muted">
          Points from 0 to {formatLine(contest.marks)}
          {contest.date && (
            <>
              {" "}
              · held <Time value={contest.date} />
            </>
          )}
          {contest.source && ` · ${contest.source}`}
        </p>
      </figcaption>
      <dl className="mb-2 grid grid-cols-[fit-content(38%)_1fr_auto] gap-x-2.5 text-xs">
        {rows.map(({ run, name, points }) => (
          <div key={run} className="col-span-3 grid grid-cols-subgrid">
            <dt className="self-center truncate" title={name}>
              {name}
            </dt>
            <dd>
              <MedalStrip contest={contest} points={points} />
            </dd>
            <dd className="self-center text-right font-medium">{formatContestPoints(points)}</dd>
          </div>
        ))}
      </dl>
      <MedalLegend lines={contest.lines} />
    </figure>
  );
}
