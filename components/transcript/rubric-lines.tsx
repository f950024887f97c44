import type { ReactNode } from "react";
import { formatMarks } from "@/components/format/scores";
import { AtomLines } from "@/components/retrieval/atom-lines";
import { RichText } from "@/components/text/rich-text";
import type { RubricPoint, Verdict } from "@/lib/core/judging/verdict";
import { sumMarks } from "@/lib/core/marks";
import { lineLabel } from "./find-evidence";

interface Props {
  rubric: string[];
  verdict?: Verdict | null;
  /** The subquestion's place, where its answer is shared with others. */
  part?: number | null;
  /** Entries whose quotation is highlighted in the answer, and so need not be repeated. */
  found?: ReadonlySet<RubricPoint>;
  source?: boolean;
  maxima?: (number | null)[];
  keyed?: boolean;
}

function Award({ marks }: { marks: number }): ReactNode {
  const tone = marks > 0 ? "text-good" : "text-bad";
  return (
    <span className={`font-semibold ${tone}`}>
      {marks > 0 && "+"}
      {formatMarks(marks)}
      <span className="sr-only"> marks</span>
    </span>
  );
}

/** Each line of a rubric, with what a judge gave for it and why. */
export function RubricLines({
  rubric,
  verdict,
  part = null,
  found,
  source,
  maxima,
  keyed,
}: Props): ReactNode {
  if (verdict?.answer_atoms) return <AtomLines gold={rubric} atoms={verdict.answer_atoms} />;
  const as = source ? "source" : "line";
  return (
    <ol className="divide-y">
      {rubric.map((line, at) => {
        const points = verdict?.rubric_points.filter(({ index }) => index === at + 1) ?? [];
        const most = maxima?.[at] ?? null;
        return (
          <li key={at} className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-2.5 py-1.5">
            <span className="mt-1 h-fit min-w-5 rounded-xs bg-sunken px-1 text-center text-xs font-semibold text-muted">
              {lineLabel(at + 1, part)}
            </span>
            <div>
              <RichText text={line} as={as} />
              {points.map((point, entry) => (
                <div key={entry} className="text-xs text-muted">
                  <div className="flex items-baseline gap-1.5">
                    <span className="shrink-0 font-medium">
                      {keyed ? "Marked in code" : "Judge"}
                      {points.length > 1 && ` (${formatMarks(point.awarded)})`}:
                    </span>
                    <RichText text={point.reason || "No reason given."} as={as} />
                  </div>
                  {point.evidence.trim() !== "" && !found?.has(point) && (
                    <div className="flex items-baseline gap-1.5">
                      <span className="shrink-0 font-medium">Quotes:</span>
                      <RichText text={point.evidence} as={as} />
                    </div>
                  )}
                </div>
              ))}
            </div>
            <span className="pt-0.5 text-right whitespace-nowrap">
              {points.length > 0 && <Award marks={sumMarks(points.map(({ awarded }) => awarded))} />}
              {most !== null && (
                <span className="text-xs text-muted">
                  {points.length > 0 ? " of" : "up to"} {formatMarks(most)}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
