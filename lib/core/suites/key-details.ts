import { z } from "zod";
import type { SubquestionKey } from "@/lib/core/answer-key";

/** What a suite's answer key holds beside its rubric lines. It is as secret as they are. */
export const keyDetailsSchema = z.object({
  keyed: z.boolean().describe("Marked in code, with no judge"),
  maxima: z.array(z.number().nullable()).describe("The most that each line can earn, where the pack says"),
  notes: z.array(z.object({ title: z.string(), text: z.string() })).describe("Such as the official solution"),
});
export type KeyDetails = z.infer<typeof keyDetailsSchema>;

export function keyDetails(key: SubquestionKey | undefined): KeyDetails {
  return { keyed: key?.keyed !== undefined, maxima: key?.maxima ?? [], notes: key?.notes ?? [] };
}
