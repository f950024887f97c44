import type { AnswerForm, KeyedAnswer } from "./answer-form";
import { readChoice } from "./read-choice";
import { readSequence } from "./read-sequence";
import { readTruths } from "./read-truths";

const READERS: Record<AnswerForm, (stated: string, key: string[]) => string[] | null> = {
  choice: readChoice,
  sequence: readSequence,
  true_false: (stated, key) => readTruths(stated, key.length),
};

/** A plain statement in the terms of a key's `value`, or null where it cannot be read. */
export function readKeyed(
  stated: string,
  { form, value }: Pick<KeyedAnswer, "form" | "value">,
): string[] | null {
  return READERS[form](stated, value);
}
