import { z } from "zod";
import { structureFindingSchema } from "@/lib/core/structures/relation";

/** The words that a judge is offered, and `other` for any word of its own. */
export const ERROR_TYPES = [
  "structure",
  "stereochemistry",
  "equation",
  "calculation",
  "units",
  "concept",
  "figure_reading",
  "carried_error",
  "incomplete",
  "vague",
  "other",
] as const;

export type ErrorType = (typeof ERROR_TYPES)[number];

const rubricPointSchema = z.object({
  index: z.int().min(1).describe("The rubric line, from 1. A line may have several entries."),
  awarded: z.number().describe("Marks; negative for a deduction."),
  evidence: z.string().describe("The judge's quotation from the answer; empty when it gave none."),
  reason: z.string(),
});

const answerAtomSchema = z.object({
  text: z.string().describe("One fact that the answer states."),
  matches: z.int().min(1).nullable().describe("The gold atom that it matches, from 1; null for none."),
});

export const verdictSchema = z.object({
  score: z.number().min(0).describe("The sum of the awards, floored at 0."),
  rubric_points: z.array(rubricPointSchema),
  answer_atoms: z
    .array(answerAtomSchema)
    .optional()
    .describe("In place of rubric_points, on a retrieval benchmark."),
  deductions: z.array(z.string()).describe("Words only: their marks are in rubric_points."),
  error_types: z.array(z.enum(ERROR_TYPES)),
  confidence: z.number().min(0).max(1).nullable().describe("Null when the judge gave none from 0 to 1."),
  structures: z
    .array(structureFindingSchema)
    .optional()
    .describe("What the judge was told, from checks in code."),
});

export type AnswerAtom = z.infer<typeof answerAtomSchema>;
export type RubricPoint = z.infer<typeof rubricPointSchema>;

/** What one judge made of one answer for one subquestion, as it is stored and sent. */
export type Verdict = z.infer<typeof verdictSchema>;
