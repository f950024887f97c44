import { z } from "zod";
import { KIND_IDS } from "@/lib/core/kinds/kind";
import { gapSchema } from "@/lib/core/scoring/gaps";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { contestSchema } from "@/lib/core/suites/contest";
import { probeCountsSchema } from "@/lib/core/suites/probe";
import { cellFields, cellViewSchema, runSummarySchema } from "@/lib/operations/runs/run-view";

export const tagFields = { tag: z.string(), name: z.string().nullable() };
export const groupSizeFields = { problems: z.int(), subquestions: z.int(), marks: z.number() };

const groupScoreSchema = z.object({
  ...groupSizeFields,
  points: z.number().nullable().describe("Null across several contests, whose points do not add"),
  score: z.number(),
  ci: intervalSchema.nullable().describe("Null with under five problems"),
});
export type GroupScoreView = z.infer<typeof groupScoreSchema>;

const breakdownSchema = z.object({
  ...cellFields,
  by_tag: z.array(groupScoreSchema.extend(tagFields)).describe("A subquestion counts under each of its tags"),
  by_position: z.array(groupScoreSchema.extend({ position: z.int(), and_later: z.boolean() })),
  withheld: z.int().describe("Groups left out, since they would give away scores on under five problems"),
});
export type BreakdownView = z.infer<typeof breakdownSchema>;

const attemptSchema = runSummarySchema.pick({ status: true, review: true, created_at: true }).extend({
  number: z.int(),
  run: z.string().nullable().describe("Null, as its name is, where the caller may not see it"),
  name: z.string().nullable(),
  same_model: z.boolean(),
});
export type Attempt = z.infer<typeof attemptSchema>;

const attemptsSchema = z.object({
  number: z.int().describe("This run's place among its organisation's submissions to the split"),
  total: z.int(),
  earlier: z.array(attemptSchema).describe("The latest 100, newest first"),
});
export type Attempts = z.infer<typeof attemptsSchema>;

const placedCellSchema = cellViewSchema.extend({
  board: z.string(),
  rank: z.tuple([z.int(), z.int()]).nullable().describe("Null unless it is published and ranked"),
  entries: z.int().describe("How many it is ranked among"),
  cost: z.number().nullable().describe("US dollars for the model's answers; null where unknown"),
});
export type PlacedCell = z.infer<typeof placedCellSchema>;

export const analysisSchema = z.object({
  run: runSummarySchema,
  kind: z.enum(KIND_IDS),
  contests: z.array(contestSchema).describe("Empty but for a suite"),
  probe: probeCountsSchema.optional(),
  cells: z.array(placedCellSchema).describe("Empty until the caller may see the run's scores"),
  gaps: z.array(gapSchema),
  missing_oracle_results: z.int(),
  breakdowns: z.array(breakdownSchema).nullable().describe("Null while workers bring them up to date"),
  attempts: attemptsSchema,
});
export type Analysis = z.infer<typeof analysisSchema>;
