import { z } from "zod";
import { keyDetailsSchema } from "@/lib/core/suites/key-details";
import { figureSchema } from "@/lib/operations/problems/problem-view";
import { questionEvidenceSchema } from "@/lib/operations/retrieval/question-evidence";
import { itemViewSchema } from "@/lib/operations/runs/list-run-items";
import { cellFields, runSummarySchema } from "@/lib/operations/runs/run-view";

const shownSchema = z.union([
  z.object({ type: z.literal("image"), hash: z.string() }),
  z.object({ type: z.enum(["text", "description", "correct_result"]), text: z.string() }),
  z.object({ type: z.literal("transcription"), text: z.string().nullable() }),
]);
export type Shown = z.infer<typeof shownSchema>;

const markedItemSchema = itemViewSchema
  .omit({ answer: true })
  .extend({ rubric_figures: z.array(figureSchema), ...keyDetailsSchema.shape });
export type MarkedItem = z.infer<typeof markedItemSchema>;

const turnSchema = z.object({
  shown: z
    .array(shownSchema)
    .nullable()
    .describe("This turn's message; null if it was sent under other prompts"),
  answer: z.string().nullable(),
  items: z.array(markedItemSchema),
});
export type TurnView = z.infer<typeof turnSchema>;

export const transcriptQuerySchema = z.object({
  problem: z.string(),
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
});

export const transcriptSchema = z.object({
  run: runSummarySchema,
  ...cellFields,
  evidence: questionEvidenceSchema.optional().describe("On a retrieval benchmark"),
  problem: z.string(),
  previous: z.string().nullable(),
  next: z.string().nullable(),
  instructions: z.string().nullable().describe("The system message"),
  turns: z.array(turnSchema).describe("One conversation; empty until the run is admitted"),
});
export type Transcript = z.infer<typeof transcriptSchema>;
