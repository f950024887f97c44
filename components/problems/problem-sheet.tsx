import type { ReactNode } from "react";
import { countedMarks, formatMarks } from "@/components/format/scores";
import { Figures } from "@/components/text/figure-view";
import { RichText } from "@/components/text/rich-text";
import { KeyNotes } from "@/components/transcript/key-notes";
import { RubricLines } from "@/components/transcript/rubric-lines";
import type { ProblemView } from "@/lib/operations/problems/problem-view";
import { TagLinks } from "./tag-links";

export function ProblemSheet({ problem }: { problem: ProblemView }): ReactNode {
  return (
    <div className="space-y-3">
      {problem.contest !== null && (
        <p className="text-muted">
          From {problem.contest}.
          {problem.raw_maximum !== null &&
            ` Its ${formatMarks(problem.raw_maximum)} raw points count as ${formatMarks(problem.marks)} in the contest.`}
        </p>
      )}
      {(problem.header.trim() !== "" || problem.figures.length > 0) && (
        <div className="max-w-4xl space-y-2 pb-1">
          <RichText text={problem.header} className="text-[0.9375rem]" />
          <Figures figures={problem.figures} />
        </div>
      )}
      {problem.subquestions.map(
        ({
          id,
          text,
          figures,
          full_mark: marks,
          tags,
          rubric,
          rubric_figures,
          text_form,
          maxima,
          notes,
          keyed,
        }) => (
          <article
            key={id}
            aria-label={id}
            className="panel grid grid-cols-1 max-lg:divide-y lg:grid-cols-2 lg:divide-x"
          >
            <div className="space-y-2 px-4 py-3">
              <h2 className="font-mono text-xs text-muted">{id}</h2>
              <RichText text={text} />
              <Figures figures={figures} />
              {text_form !== null && (
                <details>
                  <summary className="w-fit text-xs text-muted">The text-only form</summary>
                  <RichText text={text_form} className="mt-1" />
                </details>
              )}
              <TagLinks heading={problem} tags={tags} />
            </div>
            <div className="space-y-1.5 px-4 py-3">
              <h3 className="eyebrow">
                {keyed ? "Key" : problem.evidence ? "Gold atoms" : "Rubric"} · {countedMarks(marks)}
              </h3>
              {rubric === null ? (
                <p className="text-muted">No rubric has been imported, so this split cannot be run yet.</p>
              ) : (
                <RubricLines rubric={rubric} maxima={maxima} />
              )}
              <KeyNotes notes={notes} />
              <Figures figures={rubric_figures} />
            </div>
          </article>
        ),
      )}
    </div>
  );
}
