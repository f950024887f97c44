import { judgePrompt, type JudgePromptInput } from "@/lib/core/judging/judge-prompt";
import { readVerdict, type VerdictReading } from "@/lib/core/judging/read-verdict";
import type { Marking } from "@/lib/core/kinds/kind";
import { sumMarks } from "@/lib/core/marks";
import type { Prompt } from "@/lib/core/prompt";
import { inTextForm } from "./suite-steps";
import { withoutRepeatedFigures } from "./without-repeats";

/** An item's own text may be a line that points at its pages, so a judge that cannot see them gets the text form. */
export function suiteJudgePrompt(input: JudgePromptInput): Prompt {
  const { problem, key, vision } = input;
  const subquestions = problem.subquestions.map((each) =>
    each.figures.some(({ image }) => !vision || image === null) ? inTextForm(each) : each,
  );
  const limits = (key.maxima ?? []).flatMap((most, at) => (most === null ? [] : `line ${at + 1}: ${most}`));
  return judgePrompt({
    ...input,
    problem: withoutRepeatedFigures({ ...problem, subquestions }),
    guidance: [
      ...(limits.length > 0 ? [`The most that each rubric line can earn: ${limits.join("; ")}.`] : []),
      ...(key.notes ?? []).map(({ title, text }) => `## ${title}\n\n${text}`),
    ],
  });
}

/** A criterion's maximum bounds the sum of its entries. */
export function readSuiteVerdict(reply: string, { token, key, fullMark }: Marking): VerdictReading {
  const reading = readVerdict(reply, { token, rubricLines: key.rubric.length, fullMark });
  if (!reading.ok) return reading;
  const over = (key.maxima ?? []).findIndex((most, at) => {
    const awards = reading.verdict.rubric_points.filter(({ index }) => index === at + 1);
    return most !== null && sumMarks([...awards.map(({ awarded }) => awarded), -most]) > 0;
  });
  if (over < 0) return reading;
  return { ok: false, complaint: `Rubric line ${over + 1} is awarded more than the most that it can earn.` };
}
