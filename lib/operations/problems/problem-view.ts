import { z } from "zod";
import { keyDetailsSchema } from "@/lib/core/suites/key-details";
import { visibilitySchema } from "@/lib/operations/benchmarks/visibility";
import { tagFields } from "@/lib/operations/results/analysis-view";
import { questionEvidenceSchema } from "@/lib/operations/retrieval/question-evidence";

export const figureSchema = z.object({
  file: z.string(),
  description: z.string().nullable(),
  image: z.string().nullable().describe("The hash that /figures/{hash} serves"),
});

export const splitFields = {
  benchmark: z.string(),
  benchmark_title: z.string(),
  example: z.boolean().describe("Model-written, for trying the site"),
  split: z.string(),
  visibility: visibilitySchema,
  version: z.int(),
  splits: z.array(z.string()).describe("The benchmark's splits whose problems the caller may see"),
};
export type SplitHeading = z.infer<z.ZodObject<typeof splitFields>>;

const tagSchema = z.object(tagFields);
export type TagView = z.infer<typeof tagSchema>;

export const problemListSchema = z.object({
  ...splitFields,
  total: z.int().describe("Problems in the split, before any filter"),
  tags: z.array(tagSchema.extend({ problems: z.int() })),
  problems: z.array(
    z.object({
      id: z.string(),
      opening: z.string(),
      subquestions: z.int(),
      figures: z.int(),
      marks: z.number(),
      tags: z.array(tagSchema),
    }),
  ),
});
export type ProblemList = z.infer<typeof problemListSchema>;

export const problemViewSchema = z.object({
  ...splitFields,
  id: z.string(),
  evidence: questionEvidenceSchema.optional().describe("On a retrieval benchmark"),
  previous: z.string().nullable(),
  next: z.string().nullable(),
  contest: z.string().nullable().describe("The title of its contest, in a suite"),
  raw_maximum: z.number().nullable().describe("Where it is weighted, the raw points that earn all its marks"),
  header: z.string(),
  figures: z.array(figureSchema),
  marks: z.number(),
  subquestions: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      figures: z.array(figureSchema),
      full_mark: z.number(),
      tags: z.array(tagSchema),
      rubric: z.array(z.string()).nullable().describe("Null until rubrics are imported"),
      rubric_figures: z.array(figureSchema),
      text_form: z
        .string()
        .nullable()
        .describe("What `text` sends in place of the text and figures, where it differs"),
      ...keyDetailsSchema.shape,
    }),
  ),
});
export type ProblemView = z.infer<typeof problemViewSchema>;
