import { z } from "zod";
import { KIND_IDS } from "@/lib/core/kinds/kind";
import { retrievalCellSchema } from "@/lib/core/retrieval/retrieval-sums";
import { gapSchema } from "@/lib/core/scoring/gaps";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { SUBMITTERS } from "@/lib/core/submitter";
import { contestSchema } from "@/lib/core/suites/contest";
import { suiteFields } from "@/lib/core/suites/suite-view";
import { reportedViewSchema } from "@/lib/operations/reported/reported-view";
import { cellFields } from "@/lib/operations/runs/run-view";

export const standingSchema = z.object({
  protocol: cellFields.protocol,
  ...retrievalCellSchema.partial().shape,
  score: z.number(),
  ci: intervalSchema.nullable(),
  rank: z
    .tuple([z.int(), z.int()])
    .describe("The best and the worst rank that it could hold, before filters"),
  cost: z.number().nullable().describe("US dollars for the model's answers, at the submitter's prices"),
  ...suiteFields,
});
export type Standing = z.infer<typeof standingSchema>;

/** A published run on one board. */
const entrantSchema = z.object({
  run: z.string(),
  name: z.string(),
  organization: z.string(),
  submitted_by: z.enum(SUBMITTERS),
  simulated: z.boolean().describe("A simulator played the model, the judge or the reader"),
  exposed: z.boolean().describe("It answered problems whose secrets the same vendor had been sent"),
  attempts: z.int().describe("Its organisation's submissions to the split, whatever became of them"),
  published_at: z.iso.datetime(),
  release_date: z.iso.date().nullable(),
  open_weights: z.boolean().nullable(),
  cells: z.array(standingSchema).describe("One for each protocol that it ran in this mode"),
  gaps: z.array(gapSchema),
});
export type Entrant = z.infer<typeof entrantSchema>;

const entrySchema = z.object({
  ...entrantSchema.shape,
  ...standingSchema.omit({ protocol: true }).shape,
});
export type Entry = z.infer<typeof entrySchema>;

const boardSummarySchema = z.object({
  id: z.string().describe("Pass it as `board` to read this board whatever becomes the default"),
  split: z.string(),
  mode: cellFields.mode,
  current: z.boolean().describe("A run submitted now would join it"),
  questions_version: z.int(),
  answer_key_version: z.int(),
  problems: z.int(),
  subquestions: z.int(),
  marks: z.number(),
  judges: z.array(z.string()),
  reader: z.string().nullable(),
  generator: z.string().nullable().describe("The model, where one answered for all its entries"),
  runs: z.int(),
  last_published_at: z.iso.datetime().nullable(),
});
export type BoardSummary = z.infer<typeof boardSummarySchema>;

const leaderSchema = z.object({
  mode: cellFields.mode,
  first: z
    .object({
      name: z.string(),
      score: z.number(),
      ci: intervalSchema.nullable(),
      simulated: z.boolean(),
      exposed: z.boolean(),
      reported: z.boolean().describe("The mode has no measured entry, and this score was not run here"),
      rivals: z.int().describe("Other entries that could also be first"),
    })
    .nullable(),
});
export type Leader = z.infer<typeof leaderSchema>;

export const leaderboardSchema = z.object({
  benchmark: z.string(),
  title: z.string(),
  kind: z.enum(KIND_IDS),
  example: z.boolean().describe("The benchmark is the model-written example"),
  split: z.string().nullable().describe("Null where the site has only reported scores for the benchmark"),
  ...cellFields,
  board: boardSummarySchema.nullable().describe("Null until a run is published"),
  contests: z.array(contestSchema).describe("The board's; empty but for a suite"),
  ranks_pending: z
    .boolean()
    .describe("Workers are ranking a change, and until then every range is the widest"),
  total: z.int().describe("Entries before filters"),
  entries: z.array(entrySchema),
  reported: z
    .array(reportedViewSchema)
    .describe("Never ranked with the entries. Unless `mode` or `board` is given, it covers every mode"),
  leaders: z.array(leaderSchema),
  boards: z.array(boardSummarySchema).describe("Every board of the split that has entries"),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
