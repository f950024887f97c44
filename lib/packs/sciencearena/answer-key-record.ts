import { z } from "zod";
import { ANSWER_FORMS, type KeyedAnswer } from "@/lib/core/keyed/answer-form";
import { readKeyed } from "@/lib/core/keyed/read-keyed";
import { truthOf } from "@/lib/core/keyed/read-truths";
import { list, numeral, text } from "@/lib/packs/fields";

/** JSON's true and false are words here, like any other answer. */
export const answerWord = z.preprocess((value) => (typeof value === "boolean" ? String(value) : value), text);

const RULES = {
  choice: {
    rule: 'must be letters, such as ["A", "C"]',
    entry: (word: string) => (/^[A-Z]$/.test(word) ? word : null),
  },
  sequence: {
    rule: "must be labels of letters or digits, such as [2, 4, 1, 3]",
    entry: (word: string) => (/^[\p{L}\p{N}]+$/u.test(word) ? word : null),
  },
  true_false: { rule: "must be a list of true and false", entry: truthOf },
};

export const answerKeySchema = z
  .object({
    kind: z.enum(ANSWER_FORMS, `must be one of: ${ANSWER_FORMS.join(", ")}`),
    value: list(answerWord),
    marks_by_correct: z.array(numeral.pipe(z.number().min(0, "must not be negative"))).nullish(),
  })
  .transform(({ kind: form, value: written, marks_by_correct: marksByCorrect = null }, ctx): KeyedAnswer => {
    const refuse = (field: string, message: string): void =>
      ctx.addIssue({ code: "custom", path: [field], message });
    const entries = written.flatMap((word) => RULES[form].entry(word.trim().toUpperCase()) ?? []);
    const value = form === "choice" ? [...new Set(entries)].sort() : entries;
    // A key that no reply could match would score every model 0.
    const answerable = readKeyed(value.join(", "), { form, value })?.join() === value.join();
    if (entries.length < written.length || !answerable) refuse("value", RULES[form].rule);
    else if (marksByCorrect !== null && form !== "true_false")
      refuse("marks_by_correct", "is only for true_false");
    else if (marksByCorrect !== null && marksByCorrect.length !== value.length + 1) {
      refuse(
        "marks_by_correct",
        `must have ${value.length + 1} entries: the marks for 0 to ${value.length} right`,
      );
    }
    return { form, value, marksByCorrect };
  });
