import type { Verdict } from "@/lib/core/judging/verdict";
import { required } from "@/lib/core/required";
import { spellAnswer, type KeyedAnswer } from "./answer-form";
import { lastAnswer } from "./final-statements";
import { readKeyed } from "./read-keyed";
import { statementsFor } from "./statements-for";

export interface KeyedInput {
  reply: string;
  subId: string;
  /** Every subquestion that the reply answers, in order. */
  covered: readonly string[];
  key: KeyedAnswer;
  fullMark: number;
}

function marksFor(given: string[], { value, marksByCorrect }: KeyedAnswer, fullMark: number): number {
  const right = value.filter((each, at) => given[at] === each).length;
  if (marksByCorrect !== null) return required(marksByCorrect[right], "marks for a number right");
  return right === value.length && given.length === value.length ? fullMark : 0;
}

/**
 * Marks a keyed answer, in the shape of a judge's verdict. It is worked out whenever it is needed, so a change to
 * how answers are read needs a new JUDGE_PROMPT_VERSION.
 */
export function markKeyed({ reply, subId, covered, key, fullMark }: KeyedInput): {
  verdict: Verdict;
  readable: boolean;
} {
  const found = lastAnswer(statementsFor(reply, subId, covered), (stated) => readKeyed(stated, key));
  const given = found?.answer ?? null;
  const score = given === null ? 0 : marksFor(given, key, fullMark);
  const evidence = found === null ? "" : reply.slice(found.statement.start, found.statement.end).trim();
  const reason =
    given !== null
      ? `Read as ${spellAnswer(key.form, given)}.`
      : found === null
        ? "The reply states no final answer."
        : "The last final answer could not be read.";
  return {
    readable: given !== null,
    verdict: {
      score,
      rubric_points: [{ index: 1, awarded: score, evidence, reason }],
      deductions: [],
      error_types: [],
      confidence: null,
    },
  };
}
