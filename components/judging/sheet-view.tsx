import type { ReactNode } from "react";
import { OUTCOME_LABELS } from "@/components/format/labels";
import { formatMarks } from "@/components/format/scores";
import { Figures } from "@/components/text/figure-view";
import { RichText } from "@/components/text/rich-text";
import { findEvidence } from "@/components/transcript/find-evidence";
import { KeyNotes } from "@/components/transcript/key-notes";
import { RubricLines } from "@/components/transcript/rubric-lines";
import { Badge, Simulated } from "@/components/ui/badge";
import type { Verdict } from "@/lib/core/judging/verdict";
import type { AnswerSheet } from "@/lib/operations/judging/answer-sheet";
import type { Drawings } from "@/lib/operations/structures/draw-findings";
import { StructurePairs } from "./structure-pairs";

function Context({ sheet: { problem, earlier } }: { sheet: AnswerSheet }): ReactNode {
  return (
    <details>
      <summary className="w-fit text-xs text-muted">
        The problem{earlier.length > 0 && ", and its earlier parts"}
      </summary>
      <div className="my-2 space-y-2 border-l-2 pl-3">
        <RichText text={problem.text} />
        <Figures figures={problem.figures} />
        {earlier.map(({ id, text, figures, answer }) => (
          <div key={id} className="space-y-1">
            <p className="eyebrow">{id}</p>
            <RichText text={text} />
            <Figures figures={figures} />
            {answer !== null && <RichText text={answer} className="rounded bg-sunken px-3 py-2" />}
          </div>
        ))}
      </div>
    </details>
  );
}

function VerdictHead({
  verdict: { score, confidence },
  name,
}: {
  verdict: Verdict;
  name: string;
}): ReactNode {
  return (
    <p>
      <span className="font-semibold">
        {name} gave {formatMarks(score)}
      </span>
      {confidence !== null && <span className="text-muted">, with confidence {confidence}</span>}
    </p>
  );
}

interface Props {
  sheet: AnswerSheet;
  verdicts?: Verdict[];
  drawings?: Drawings;
  /** The form, which stays in view beside a long answer. */
  children: ReactNode;
}

/** One answer beside its rubric, with nothing that names its model. */
export function SheetView({ sheet, verdicts = [], drawings = {}, children }: Props): ReactNode {
  const { question, answer, outcome, rubric, maxima } = sheet;
  const { highlights, found } = findEvidence(answer, [{ verdict: verdicts[0] ?? null }]);
  return (
    <article aria-label={question.id} className="panel">
      <div className="space-y-1.5 rounded-t-md border-b bg-paper px-4 py-3">
        <h2 className="eyebrow">
          {sheet.benchmark} · {sheet.split} · {question.id}
        </h2>
        <Context sheet={sheet} />
        <RichText text={question.text} className="max-w-4xl" />
        <Figures figures={question.figures} />
      </div>
      <div className="grid grid-cols-1 max-lg:divide-y lg:grid-cols-2 lg:divide-x">
        <div className="space-y-1.5 px-4 py-3">
          <div className="flex items-center gap-2">
            <h3 className="eyebrow">The answer</h3>
            {sheet.simulated && <Simulated />}
            {outcome !== "answered" && <Badge tone="warn">{OUTCOME_LABELS[outcome]}</Badge>}
          </div>
          <RichText text={answer} highlights={highlights} />
        </div>
        <div className="space-y-2 px-4 py-3">
          <h3 className="eyebrow">The answer key · full mark {formatMarks(sheet.full_mark)}</h3>
          {verdicts.length === 0 && <RubricLines {...{ rubric, maxima }} />}
          {verdicts.map((verdict, at) => (
            <div key={at}>
              <VerdictHead verdict={verdict} name={verdicts.length > 1 ? `Judge ${at + 1}` : "The judge"} />
              <RubricLines {...{ rubric, maxima, verdict, found }} />
            </div>
          ))}
          <KeyNotes notes={sheet.notes} />
          <Figures figures={sheet.rubric_figures} />
          <StructurePairs findings={verdicts[0]?.structures} drawings={drawings} />
        </div>
      </div>
      <div className="bottom-0 rounded-b-md border-t bg-surface px-4 py-3 lg:sticky">{children}</div>
    </article>
  );
}
