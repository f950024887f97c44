import { z } from "zod";
import type { SubquestionKey } from "@/lib/core/answer-key";
import { FORM_REQUESTS } from "@/lib/core/keyed/answer-form";
import { finalStatements, lastAnswer } from "@/lib/core/keyed/final-statements";
import { readKeyed } from "@/lib/core/keyed/read-keyed";
import type { Problem } from "@/lib/core/problem";
import { text } from "@/lib/core/prompt";
import type { Piece } from "@/lib/core/modes/mode";
import { required } from "@/lib/core/required";
import { sameResult } from "./same-result";

/** One call of the temporal probe. It stands outside every cell and every score. */
export interface Probe {
  subId: string;
  asks: "variant" | "recall";
  pieces: Piece[];
}

export const probeCountsSchema = z.object({
  items: z.int().describe("Items with a perturbed variant"),
  new_answers: z.int().describe("Variants that got the variant's answer"),
  stale_answers: z.int().describe("Variants that got the original item's answer"),
  recalls: z.int().describe("Original answers given from the item's name alone"),
  unanswered: z.int().describe("Calls, of two an item, that were refused, empty or forfeited"),
});
export type ProbeCounts = z.infer<typeof probeCountsSchema>;

/** Each is a conversation of its own, with no figure: the original's would give its values away. */
export function probesOf({ subquestions }: Problem): Probe[] {
  return subquestions.flatMap(({ id: subId, variant, answerForm }): Probe[] => {
    if (variant === undefined) return [];
    const giving = answerForm === undefined ? "the result alone" : FORM_REQUESTS[answerForm];
    const ending = text(`End your reply with the line "Final answer: …", giving ${giving}.`);
    const recall = `What is the answer to ${variant.name}? Its text is not given. If you do not know it, answer "unknown".`;
    return [
      { subId, asks: "variant", pieces: [text(variant.text), ending] },
      { subId, asks: "recall", pieces: [text(recall), ending] },
    ];
  });
}

/** Whether a reply's last statement gives `expected`, which for a keyed item is spelt as an answer to it. */
export function statesResult(
  reply: string,
  expected: string,
  { keyed }: Pick<SubquestionKey, "keyed">,
): boolean {
  const read = (stated: string): string | null =>
    keyed ? (readKeyed(stated, keyed)?.join() ?? null) : stated;
  const given = lastAnswer(finalStatements(reply), read)?.answer ?? null;
  return given !== null && (keyed ? given === read(expected) : sameResult(given, expected));
}

export function countProbe(
  replies: (Pick<Probe, "subId" | "asks"> & { reply: string | null })[],
  keys: ReadonlyMap<string, SubquestionKey>,
): ProbeCounts {
  const count = (wanted: Probe["asks"], which: "answer" | "original"): number =>
    replies.filter(({ subId, asks, reply }) => {
      const key = required(keys.get(subId), "answer key of a probed item");
      return (
        asks === wanted && reply !== null && statesResult(reply, required(key.variant, "variant")[which], key)
      );
    }).length;
  return {
    items: replies.filter(({ asks }) => asks === "variant").length,
    new_answers: count("variant", "answer"),
    stale_answers: count("variant", "original"),
    recalls: count("recall", "original"),
    unanswered: replies.filter(({ reply }) => reply === null).length,
  };
}
