import type { ReactNode } from "react";
import { costAxis, dateAxis, type Axis } from "@/components/charts/axes";
import { ScatterChart } from "@/components/charts/scatter-chart";
import { formatDollars } from "@/components/format/quantities";
import { runPath } from "@/components/paths";
import { Simulated } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { formatInterval, formatPoints } from "@/lib/core/format-figures";
import { frontier } from "@/lib/core/statistics/frontier";
import type { Entry } from "@/lib/operations/boards/board-view";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { Caveats } from "./badges";

interface Measure {
  name: string;
  reading: string;
  of(entry: Entry): number | null;
  axis(values: number[]): Axis;
  show(value: number): ReactNode;
}

const MEASURES: Measure[] = [
  {
    name: "Cost",
    reading: "The line joins the entries that nothing cheaper beats.",
    of: ({ cost }) => cost,
    axis: costAxis,
    show: formatDollars,
  },
  {
    name: "Release date",
    reading: "The line is the best score among models released by then.",
    of: ({ release_date }) => (release_date === null ? null : Date.parse(release_date)),
    axis: dateAxis,
    show: (time) => <Time value={new Date(time)} />,
  },
];

function Chart({ page, measure }: { page: BoardPage; measure: Measure }): ReactNode {
  const { entries } = page.leaderboard;
  const known = entries.flatMap((entry) => {
    const x = measure.of(entry);
    return x === null ? [] : { ...entry, x, y: entry.score };
  });
  const unbeaten = frontier(known);
  const points = known
    .map((point) => ({ ...point, onFrontier: unbeaten.includes(point) }))
    .filter(({ run, onFrontier }) => onFrontier || page.rows.some((row) => row.run === run))
    .sort((a, b) => a.x - b.x);
  const what = measure.name.toLowerCase();
  const title = `Score against ${what}`;
  return (
    <figure className="panel min-w-0 p-4">
      <figcaption>
        <h3 className="flex flex-wrap items-center justify-between gap-x-2 font-semibold">
          {title} {points.some(({ simulated }) => simulated) && <Simulated />}
        </h3>
        <p className="text-xs text-muted">
          {points.length > 0 && `${measure.reading} `}
          {known.length < entries.length &&
            `The ${what} is unknown for ${entries.length - known.length} of ${entries.length}.`}
        </p>
      </figcaption>
      {points.length > 0 && (
        <>
          <ScatterChart
            label={`${title}. A table follows.`}
            points={points}
            axis={measure.axis(points.map(({ x }) => x))}
          />
          <details>
            <summary className="mb-1 w-fit text-xs font-medium text-accent">Show as a table</summary>
            <Table label={title}>
              <thead>
                <tr>
                  <th scope="col">Model</th>
                  <th scope="col" className="numeric">
                    {measure.name}
                  </th>
                  <th scope="col" className="numeric">
                    Score
                  </th>
                  <th scope="col">Frontier</th>
                </tr>
              </thead>
              <tbody>
                {points.map((point) => (
                  <tr key={point.run}>
                    <th scope="row">
                      <Link href={runPath(point.run, page.leaderboard)}>{point.name}</Link>{" "}
                      <Caveats of={point} />
                    </th>
                    <td className="numeric">{measure.show(point.x)}</td>
                    <td className="numeric">{`${formatPoints(point.y)}${point.ci ? ` (${formatInterval(point.ci)})` : ""}`}</td>
                    <td>{point.onFrontier ? "Yes" : "No"}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          </details>
        </>
      )}
    </figure>
  );
}

export function BoardCharts({ page }: { page: BoardPage }): ReactNode {
  const { entries } = page.leaderboard;
  if (!MEASURES.some((measure) => entries.some((entry) => measure.of(entry) !== null))) return null;
  const which =
    page.paging.pages > 1 ? " The charts show this page's entries and the whole board's frontier." : "";
  return (
    <Section
      id="charts"
      title="Cost and progress"
      description={`Prices and release dates are as the submitters give them. Pale bars are 95% intervals.${which}`}
    >
      <div className="grid items-start gap-4 lg:grid-cols-2">
        {MEASURES.map((measure) => (
          <Chart key={measure.name} page={page} measure={measure} />
        ))}
      </div>
    </Section>
  );
}
