import { z } from "zod";
import { ENDPOINT_APIS } from "@/lib/core/endpoint";
import { RANKING_SOURCES } from "@/lib/core/retrieval/ranking";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { cellFields, runSummarySchema } from "@/lib/operations/runs/run-view";

const playerSchema = z.object({
  model: z.string(),
  api: z.enum(ENDPOINT_APIS),
  revision: z.int(),
  vision: z.boolean(),
  max_output_tokens: z.int(),
  temperature: z.number().nullable().describe("Null where the server's default was left"),
  extra_body: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).nullable())
    .describe("Further request fields, by path. Free text is null, since it may be private"),
});
export type Player = z.infer<typeof playerSchema>;

const scoreSchema = z.object({
  ...cellFields,
  points: z.number(),
  marks: z.number(),
  score: z.number(),
  ci: intervalSchema.nullable(),
  board: z.string(),
});

const gradingSchema = z.object({
  id: z.string(),
  hash: z.string(),
  current: z.boolean().describe("The grading that the run's page shows"),
  answer_key: z.object({ version: z.int(), hash: z.string() }),
  judge_prompt_version: z.int(),
  judges: z.array(playerSchema),
  scored_at: z.iso.datetime().nullable(),
  overrides: z.int().nullable().describe("Scores that a maintainer set in place of the judges'"),
  cells: z.array(scoreSchema).describe("Empty until the caller may see the run's scores"),
});
export type ManifestGrading = z.infer<typeof gradingSchema>;

export const manifestSchema = z.object({
  run: runSummarySchema,
  questions: z.object({
    version: z.int(),
    hash: z.string(),
    problems: z.int(),
    subquestions: z.int(),
    marks: z.number(),
  }),
  prompt_version: z.int(),
  model: playerSchema,
  reported_models: z.array(z.string()).describe("What the endpoint's replies said that they came from"),
  reader: playerSchema.nullable(),
  retrieval: z
    .object({
      retriever: z.string().nullable(),
      source: z.enum(RANKING_SOURCES).nullable(),
      endpoint: playerSchema.pick({ model: true, revision: true, extra_body: true }).nullable(),
      fixed_generator: z.boolean(),
      corpus: z.string(),
      text_limit: z.int(),
      image_titles: z.boolean(),
      evidence_version: z.int().nullable().describe("The answer key whose gold evidence the model was sent"),
    })
    .optional(),
  oracle_results: z.object({ hash: z.string(), missing: z.int() }).nullable(),
  statistics: z.object({ seed: z.string(), resamples: z.int(), level: z.number() }),
  gradings: z.array(gradingSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;
