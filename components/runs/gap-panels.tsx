import type { ReactNode } from "react";
import { domainAround, IntervalMark } from "@/components/charts/interval-mark";
import { formatInterval } from "@/components/format/scores";
import { formatPoints } from "@/lib/core/format-figures";
import { gapWords } from "@/lib/core/kinds/gap-words";
import type { KindId } from "@/lib/core/kinds/kind";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { GAP_NAMES, type Gap } from "@/lib/core/scoring/gaps";
import { excludesZero } from "@/lib/core/statistics/interval";

function placeOf({ mode, protocol }: Gap): string {
  return (mode && MODES[mode].label) ?? (protocol && PROTOCOLS[protocol].label) ?? "All cells";
}

export function GapPanels({ gaps, kind }: { gaps: Gap[]; kind: KindId }): ReactNode {
  const domain = domainAround(gaps);
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,24rem),1fr))] gap-3">
      {GAP_NAMES.filter((name) => gaps.some((gap) => gap.name === name)).map((name) => (
        <figure key={name} className="panel px-3 py-2.5">
          <figcaption>
            <span className="font-medium">
              {gapWords(kind, name).label}
              {kind !== "retrieval" && " gap"}.
            </span>{" "}
            <span className="text-muted">{gapWords(kind, name).reading}</span>
          </figcaption>
          <dl className="mt-2 grid grid-cols-[auto_1fr_auto_auto] items-center gap-x-2 gap-y-1.5 sm:gap-x-3">
            {gaps
              .filter((gap) => gap.name === name)
              .map((gap) => (
                <div key={placeOf(gap)} className="col-span-4 grid grid-cols-subgrid items-center">
                  <dt className="max-sm:text-xs">{placeOf(gap)}</dt>
                  <dd>
                    <IntervalMark
                      value={gap.value}
                      ci={gap.ci}
                      domain={domain}
                      reference={0}
                      quiet={!excludesZero(gap.ci)}
                    />
                  </dd>
                  <dd className="text-right font-semibold">{formatPoints(gap.value)}</dd>
                  <dd className="text-right text-xs text-muted">{formatInterval(gap.ci)}</dd>
                </div>
              ))}
          </dl>
        </figure>
      ))}
    </div>
  );
}
