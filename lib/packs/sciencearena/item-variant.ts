import type { SubquestionKey } from "@/lib/core/answer-key";
import { spellAnswer } from "@/lib/core/keyed/answer-form";
import type { Subquestion } from "@/lib/core/problem";
import { statesResult } from "@/lib/core/suites/probe";
import { within, type Findings } from "@/lib/packs/findings";
import type { Item } from "./find-contests";

interface Variant {
  question: NonNullable<Subquestion["variant"]>;
  key: NonNullable<SubquestionKey["variant"]>;
}

/** An item's `perturbed`, parted into what a model sees and what it must not. */
export function itemVariant({ record, place }: Item, contest: string, findings: Findings): Variant | null {
  const { perturbed, answer_key: keyed } = record;
  if (!perturbed) return null;
  const refuse = (field: string, message: string): null => {
    findings.fault(within(place, "perturbed", field), message);
    return null;
  };
  const text = perturbed.text ?? perturbed.question_text;
  const answer = perturbed.answer ?? perturbed.new_answer;
  const original =
    perturbed.original_answer ??
    (keyed ? spellAnswer(keyed.form, keyed.value) : (record.official_answer ?? record.reference_answer));
  if (text === null) return refuse("text", "is required");
  if (answer === null) return refuse("answer", "is required");
  if (original === null) return refuse("original_answer", "is required");

  const gives = (stated: string, expected: string): boolean =>
    statesResult(`Final answer: ${stated}`, expected, { keyed: keyed ?? undefined });
  const unreadable = "must be one short result, such as a reply could end with";
  if (!gives(answer, answer)) return refuse("answer", unreadable);
  if (!gives(original, original)) return refuse("original_answer", unreadable);
  if (gives(answer, original) || gives(original, answer))
    return refuse("answer", "cannot be told from the original answer");
  const name = perturbed.name ?? `question ${record.item_id} of the contest ${contest}`;
  return { question: { text, name }, key: { answer, original } };
}
