export const ANSWER_FORMS = ["choice", "sequence", "true_false"] as const;

/** The shape of a keyed answer. A model is told it, so it says nothing of the key. */
export type AnswerForm = (typeof ANSWER_FORMS)[number];

export interface KeyedAnswer {
  form: AnswerForm;
  /** In upper case: letters, the entries of an order, or T and F. */
  value: string[];
  /** For `true_false`: the marks for each number of statements right, from none. Null for all or nothing. */
  marksByCorrect: number[] | null;
}

export const FORM_REQUESTS: Record<AnswerForm, string> = {
  choice: "the letter of your choice, or the letters separated by commas if you choose several",
  sequence: "the labels in order, separated by commas",
  true_false: "true or false for each statement in turn, separated by commas",
};

export function spellAnswer(form: AnswerForm, value: readonly string[]): string {
  return value.map((each) => (form !== "true_false" ? each : each === "T" ? "true" : "false")).join(", ");
}
