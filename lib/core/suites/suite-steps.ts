import type { Cell } from "@/lib/core/cell";
import { FORM_REQUESTS } from "@/lib/core/keyed/answer-form";
import { MODES } from "@/lib/core/modes";
import type { Problem, Subquestion } from "@/lib/core/problem";
import { text } from "@/lib/core/prompt";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { OracleResults, Step } from "@/lib/core/protocols/protocol";
import { withoutRepeatedFigures } from "./without-repeats";

/** An item's text-only form tells of its figures, so it stands for the text and the figures together. */
export function inTextForm(subquestion: Subquestion): Subquestion {
  const { textForm } = subquestion;
  return textForm === undefined ? subquestion : { ...subquestion, text: textForm, figures: [] };
}

function finalLineRequest({ id, answerForm }: Subquestion, alone: boolean): string[] {
  if (answerForm === undefined) return [];
  const answer = alone ? "your reply" : `your answer to ${id}`;
  return [`End ${answer} with the line "Final answer: …", giving ${FORM_REQUESTS[answerForm]}.`];
}

export function suiteSteps(problem: Problem, { mode, protocol }: Cell, oracle: OracleResults): Step[] {
  const inWords = MODES[mode].needs.includes("descriptions");
  const { subquestions } = problem;
  const shown = withoutRepeatedFigures({
    ...problem,
    subquestions: inWords ? subquestions.map(inTextForm) : subquestions,
  });
  return PROTOCOLS[protocol].steps(shown, MODES[mode], oracle).map((step) => {
    const requests = subquestions.flatMap((subquestion, at) =>
      step.covers.includes(at) ? finalLineRequest(subquestion, step.covers.length === 1) : [],
    );
    return { ...step, pieces: [...step.pieces, ...requests.map(text)] };
  });
}
