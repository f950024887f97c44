import type { ReactNode } from "react";
import { errorTypeLabel } from "@/components/format/labels";
import { formatMarks } from "@/components/format/scores";
import { Figures } from "@/components/text/figure-view";
import { RichText } from "@/components/text/rich-text";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { FLAG_LABELS } from "@/lib/core/judging/flags";
import type { RubricPoint } from "@/lib/core/judging/verdict";
import type { MarkedItem } from "@/lib/operations/results/transcript-view";
import { KeyNotes } from "./key-notes";
import { RubricLines } from "./rubric-lines";

const RULINGS = {
  forfeit: "Forfeited",
  override: "A maintainer set this score in place of the judge's",
  confirmation: "A maintainer confirmed this score",
};

interface Props {
  item: MarkedItem;
  part: number | null;
  found: ReadonlySet<RubricPoint>;
  source: boolean;
  children?: ReactNode;
}

/** One subquestion's score, rubric and verdict. */
export function ItemMarks({ item, part, found, source, children }: Props): ReactNode {
  const { rubric, verdict, verdicts, score, ruling, maxima, keyed } = item;
  return (
    <div role="group" aria-label={`Marks for ${item.sub_id}`} className="space-y-1.5 px-4 py-3">
      <div className="flex items-baseline justify-between gap-3">
        <h4 className="min-w-0 font-mono text-xs text-muted">
          {item.protocol === "single_turn" ? "Gold atoms" : "Rubric"} for {item.sub_id}
        </h4>
        <p className="whitespace-nowrap text-muted">
          {score === null ? (
            "Not scored yet, "
          ) : (
            <span className="text-base font-semibold text-ink">{formatMarks(score)} </span>
          )}
          of {formatMarks(item.full_mark)}
        </p>
      </div>
      {ruling && (
        <Notice tone="accent" title={RULINGS[ruling.kind]}>
          {ruling.reason}
        </Notice>
      )}
      <RubricLines {...{ rubric, verdict, part, found, source, maxima, keyed }} />
      {verdict?.deductions.map((words, at) => (
        <RichText key={at} text={`Deduction: ${words}`} as="line" className="text-xs text-muted" />
      ))}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {verdict?.error_types.map((type) => (
          <Badge key={type}>{errorTypeLabel(type)}</Badge>
        ))}
        {item.flags.map((flag) => (
          <Badge key={flag} tone="warn">
            {FLAG_LABELS[flag]}
          </Badge>
        ))}
      </div>
      <KeyNotes notes={item.notes} />
      {item.rubric_figures.length > 0 && (
        <details>
          <summary className="w-fit text-xs text-muted">The rubric&apos;s figures</summary>
          <div className="mt-2 space-y-2">
            <Figures figures={item.rubric_figures} />
          </div>
        </details>
      )}
      {verdicts.length > 1 &&
        verdicts.map((each, at) => (
          <details key={at}>
            <summary className="w-fit text-xs text-muted">
              Judge {at + 1} gave {formatMarks(each.score)}
            </summary>
            <RubricLines verdict={each} {...{ rubric, part, source }} />
          </details>
        ))}
      {children}
    </div>
  );
}
