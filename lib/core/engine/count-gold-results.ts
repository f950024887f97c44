import type { Prompt } from "@/lib/core/prompt";
import { GOLD_OPENING } from "@/lib/core/protocols/oracle-scaffolded";
import { countDocuments } from "@/lib/core/retrieval/evidence";

/**
 * Read from the finished prompt, so that the payload audit does not rest on the plan that it checks.
 * A model that echoes the opening in its own answers has been sent nothing by that.
 */
export function countGoldResults({ system, messages }: Prompt, documentsAreGold = false): number {
  const ours = messages
    .filter(({ role }) => role === "user")
    .flatMap(({ parts }) => parts.flatMap((part) => (part.type === "text" ? part.text : [])));
  const count = (text: string): number =>
    text.split(GOLD_OPENING).length - 1 + (documentsAreGold ? countDocuments(text) : 0);
  return [system ?? "", ...ours].reduce((sum, text) => sum + count(text), 0);
}
