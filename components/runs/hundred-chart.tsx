import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { formatInterval } from "@/components/format/scores";
import type { ModeId } from "@/lib/core/cell";
import { formatPoints } from "@/lib/core/format-figures";
import { MODES } from "@/lib/core/modes";
import { GAPS, type Gap } from "@/lib/core/scoring/gaps";
import { splitHundred, type HundredSplit } from "@/lib/core/scoring/split-hundred";
import type { CellView } from "@/lib/operations/runs/run-view";

type Part = keyof HundredSplit;

const PARTS: Record<Part, { label: string; reading: string; colour: string }> = {
  earned: { label: "Earned", reading: "The score on whole problems, with no help.", colour: "text-chart-1" },
  integration: { ...GAPS.integration, colour: "text-chart-2" },
  propagation: { ...GAPS.propagation, colour: "text-chart-3" },
  local_reasoning: { ...GAPS.local_reasoning, colour: "text-chart-6" },
};
const ORDER = Object.keys(PARTS) as Part[];

const HATCH = "repeating-linear-gradient(135deg, currentColor 0 1.5px, transparent 1.5px 4px)";

interface Props {
  cells: CellView[];
  gaps: Gap[];
}

/** The modes that were run in all three protocols. */
export function hundredSplits(cells: CellView[]): Map<ModeId, HundredSplit> {
  const splits = cells.flatMap(({ mode }) => {
    const scores = cells.filter((cell) => cell.mode === mode).map(({ protocol, score }) => [protocol, score]);
    const split = splitHundred(Object.fromEntries(scores));
    return split === null ? [] : [[mode, split] as const];
  });
  return new Map(splits);
}

/** Each bar starts where the last one ended, so a negative gap runs backwards and the four still end at 100. */
function Waterfall({ mode, split, cells, gaps }: Props & { mode: ModeId; split: HundredSplit }): ReactNode {
  const whole = cells.find((cell) => cell.mode === mode && cell.protocol === "full_problem");
  const truncated = whole?.outcomes.truncated ?? 0;
  return (
    <figure className="panel px-3 pt-2.5 pb-3">
      <figcaption className="font-medium">{MODES[mode].label}</figcaption>
      <dl className="mt-1 space-y-1.5">
        {ORDER.map((part, at) => {
          const start = ORDER.slice(0, at).reduce((sum, earlier) => sum + split[earlier], 0);
          const value = split[part];
          const estimate =
            part === "earned" ? whole : gaps.find((gap) => gap.name === part && gap.mode === mode);
          return (
            <div key={part} className="grid grid-cols-[1fr_auto] items-baseline">
              <dt>{PARTS[part].label}</dt>
              <dd>
                <span className="font-semibold">{formatPoints(value)}</span>{" "}
                <span className="inline-block w-22 text-right text-xs text-muted">
                  {formatInterval(estimate?.ci ?? null)}
                </span>
              </dd>
              <dd aria-hidden className={`relative col-span-2 h-2.5 bg-sunken ${PARTS[part].colour}`}>
                <div
                  className="absolute inset-y-0 min-w-px"
                  style={{
                    left: `${Math.min(start, start + value)}%`,
                    width: `${Math.abs(value)}%`,
                    background: value < 0 ? HATCH : "currentColor",
                  }}
                />
              </dd>
              {part === "integration" && truncated > 0 && (
                <dd className="col-span-2 mt-0.5 text-xs text-warn">
                  The token cap cut off {counted(truncated, "item")} of whole problems, which adds to this
                  gap.
                </dd>
              )}
            </div>
          );
        })}
      </dl>
      <div aria-hidden className="mt-1 flex justify-between text-[0.6875rem] text-muted">
        {[0, 50, 100].map((tick) => (
          <span key={tick} className="w-6 text-center first:text-left last:text-right">
            {tick}
          </span>
        ))}
      </div>
    </figure>
  );
}

export function HundredChart({ cells, gaps }: Props): ReactNode {
  const splits = [...hundredSplits(cells)];
  const negative = splits.some(([, split]) => ORDER.some((part) => split[part] < 0));
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(17rem,1fr))] gap-3">
        {splits.map(([mode, split]) => (
          <Waterfall key={mode} {...{ mode, split, cells, gaps }} />
        ))}
      </div>
      <ul className="mt-2 grid gap-x-6 gap-y-1 text-xs text-muted sm:grid-cols-2 lg:grid-cols-4">
        {Object.values(PARTS).map(({ label, reading, colour }) => (
          <li key={label} className="flex gap-1.5">
            <span aria-hidden className={`mt-1 size-2 shrink-0 bg-current ${colour}`} />
            <span>
              <span className="font-medium text-ink">{label}.</span> {reading}
            </span>
          </li>
        ))}
      </ul>
      {negative && (
        <p className="mt-1 text-xs text-muted">
          A hatched bar is negative: the model did worse with the extra help.
        </p>
      )}
    </>
  );
}
