import type { ReactNode } from "react";
import { LOSS_COLOURS, LossBar } from "@/components/charts/loss-bar";
import { Table } from "@/components/ui/table";
import type { ProtocolId } from "@/lib/core/cell";
import { formatInterval, formatPoints } from "@/lib/core/format-figures";
import { gapWords } from "@/lib/core/kinds/gap-words";
import type { KindId } from "@/lib/core/kinds/kind";
import { GAP_NAMES, type Gap } from "@/lib/core/scoring/gaps";
import { splitHundred } from "@/lib/core/scoring/split-hundred";
import { excludesZero } from "@/lib/core/statistics/interval";
import { Caveats } from "./badges";

export interface LossRow {
  name: string;
  simulated?: boolean;
  exposed?: boolean;
  scores: Partial<Record<ProtocolId, number>>;
  gaps: Gap[];
}

function Swatch({ part }: { part: string }): ReactNode {
  const colour = new Map<string, string>(Object.entries(LOSS_COLOURS)).get(part);
  return colour && <span aria-hidden className={`mr-1.5 inline-block size-2 rounded-xs ${colour}`} />;
}

function GapCell({ gap }: { gap?: Gap }): ReactNode {
  if (gap === undefined) return <td className="numeric text-muted">–</td>;
  return (
    <td className="numeric">
      <span className={gap.ci && !excludesZero(gap.ci) ? "text-muted" : "font-medium"}>
        {formatPoints(gap.value)}
      </span>{" "}
      {gap.ci && <span className="block text-[0.6875rem]/3 text-muted">{formatInterval(gap.ci)}</span>}
    </td>
  );
}

/** Where each model's 100 points went. */
export function LossTable({
  label,
  rows,
  kind,
}: {
  label: string;
  rows: LossRow[];
  kind: KindId;
}): ReactNode {
  const names = GAP_NAMES.filter((name) => rows.some(({ gaps }) => gaps.some((gap) => gap.name === name)));
  const parts = rows.map(({ scores }) => splitHundred(scores));
  const barred = parts.some(Boolean);
  return (
    <>
      <Table label={label} className="[&_tbody_:is(td,th)]:py-1.5">
        <thead>
          <tr>
            <th scope="col" className={barred ? "lg:w-1/5" : "lg:w-2/5"}>
              Model
            </th>
            {barred && (
              <th scope="col" className="min-w-44 lg:w-2/5">
                <Swatch part="earned" />
                Earned, of 100
              </th>
            )}
            {names.map((name) => (
              <th key={name} scope="col" className="numeric max-sm:whitespace-normal">
                {barred && <Swatch part={name} />}
                {gapWords(kind, name).label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              <th scope="row" className="min-w-36">
                <span className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">
                  {row.name} <Caveats of={{ simulated: row.simulated, exposed: row.exposed }} />
                </span>
              </th>
              {barred && (
                <td>
                  {parts[at] ? (
                    <LossBar parts={parts[at]} />
                  ) : (
                    <span className="text-xs text-muted">Needs all three protocols</span>
                  )}
                </td>
              )}
              {names.map((name) => (
                <GapCell key={name} gap={row.gaps.find((gap) => gap.name === name)} />
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <dl className="mt-2 grid gap-x-8 gap-y-1 text-xs text-muted sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
        {names.map((name) => (
          <div key={name}>
            <dt className="inline font-medium text-ink">
              {barred && <Swatch part={name} />}
              {gapWords(kind, name).label}.
            </dt>{" "}
            <dd className="inline">{gapWords(kind, name).reading}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
