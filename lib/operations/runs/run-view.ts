import { z } from "zod";
import { MODE_IDS, PROTOCOL_IDS } from "@/lib/core/cell";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { OUTCOMES } from "@/lib/core/outcome";
import { retrievalCellSchema } from "@/lib/core/retrieval/retrieval-sums";
import { gapSchema } from "@/lib/core/scoring/gaps";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { SUBMITTERS } from "@/lib/core/submitter";
import { probeCountsSchema } from "@/lib/core/suites/probe";
import { suiteFields } from "@/lib/core/suites/suite-view";
import { visibilitySchema } from "@/lib/operations/benchmarks/visibility";
import { retrieverViewSchema } from "@/lib/operations/retrieval/retriever-view";

export const cellFields = { mode: z.enum(MODE_IDS), protocol: z.enum(PROTOCOL_IDS) };
const party = z.enum(["endpoint", "judge", "reader", "retriever", "generator", "platform"]);
const moment = z.iso.datetime();

export const cellViewSchema = z.object({
  ...cellFields,
  score: z.number(),
  ci: intervalSchema.nullable(),
  ...retrievalCellSchema.partial().shape,
  points: z.number(),
  marks: z.number(),
  problem_mean: z
    .number()
    .nullable()
    .describe("The mean of the problems' percentages; null where it would give a few held-out ones away"),
  outcomes: z.record(z.enum(OUTCOMES), z.int()),
  error_types: z.record(z.string(), z.int()),
  ...suiteFields,
});
export type CellView = z.infer<typeof cellViewSchema>;

const progressSchema = z.object({
  done: z.int(),
  total: z.int(),
  cells: z.array(z.object({ ...cellFields, answered: z.int(), done: z.int(), total: z.int() })),
  seconds_left: z.number().nullable().describe("At the recent rate; null until there is one"),
  queue_position: z.int().nullable().describe("Among runs awaiting admission, or among this endpoint's runs"),
  judge_shared_with: z.int().describe("Other runs that take turns at the same judge"),
});
export type Progress = z.infer<typeof progressSchema>;

const usageSchema = z.object({
  role: z.enum(["endpoint", "judge", "reader", "retriever"]),
  calls: z.int(),
  faults: z.int(),
  calls_without_usage: z.int(),
  input_tokens: z.number().nullable().describe("Null where any reply came without usage"),
  output_tokens: z.number().nullable(),
  cost: z.number().nullable().describe("US dollars; null where a price or any usage is missing"),
  median_latency_ms: z.number().nullable(),
  p95_latency_ms: z.number().nullable(),
});
export type RoleUsage = z.infer<typeof usageSchema>;

export const pauseSchema = z.object({
  party: party.describe("Whose fault it is"),
  code: z.string(),
  message: z.string(),
  advice: z.string(),
  detail: z.string().nullable().describe("The server's own words, for those who may see them"),
  started_at: moment,
  ended_at: moment.nullable(),
});

const stuckSchema = z.object({
  task: z.string(),
  party,
  code: z.string(),
  message: z.string(),
  detail: z.string().nullable(),
  tries: z.int(),
  sub_ids: z.array(z.string()).describe("Empty for those who may not see the split's problems"),
});
export type Stuck = z.infer<typeof stuckSchema>;

export const runSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  organization: z.string(),
  submitted_by: z.enum(SUBMITTERS),
  benchmark: z.string(),
  benchmark_title: z.string(),
  split: z.string(),
  visibility: visibilitySchema,
  status: z.enum(["awaiting_admission", "queued", "running", "paused", "completed", "cancelled"]),
  review: z.enum(["pending", "published", "rejected", "retracted"]),
  review_reason: z.string().nullable(),
  modes: z.array(cellFields.mode),
  protocols: z.array(cellFields.protocol),
  dropped_modes: z.array(cellFields.mode).describe("Asked for, but not granted at admission"),
  dropped_protocols: z.array(cellFields.protocol).describe("Asked for, but not granted at admission"),
  simulated: z.boolean().describe("A simulator played the model, the judge or the reader"),
  exposed: z.boolean().describe("It answered problems whose secrets the same vendor had been sent"),
  created_at: moment,
  started_at: moment.nullable(),
  ended_at: moment.nullable(),
  published_at: moment.nullable(),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

export const runViewSchema = runSummarySchema.extend({
  endpoint: z.string().nullable().describe("Its id, for the owner and maintainers"),
  own: z.boolean().describe("The caller's organisation submitted it"),
  exposed_problems: z.int(),
  retracted_at: moment.nullable(),
  settings: z.object({
    api: z.enum(WIRE_FORMATS),
    model: z.string(),
    revision: z.int(),
    max_output_tokens: z.int(),
    temperature: z.number().nullable(),
    questions_version: z.int(),
    prompt_version: z.int(),
    grading: z.string(),
  }),
  pause_reason: z.string().nullable().describe("While paused: what went wrong, and what to do"),
  waiting_for_worker: z.boolean().describe("It is queued or running, but the site has no live worker"),
  pauses: z.array(pauseSchema),
  stuck: z.array(stuckSchema).describe("Calls that have used up their tries"),
  retries: z.int().describe("Calls that ended in a fault"),
  deadline_at: moment.nullable(),
  committed_at: moment
    .nullable()
    .describe("When its vendor committed to publication, and consented to one rerun on the private split"),
  spending_cap: z.number().nullable(),
  progress: progressSchema,
  usage: z.array(usageSchema),
  cells: z.array(cellViewSchema),
  gaps: z.array(gapSchema),
  probe: probeCountsSchema
    .optional()
    .describe("A suite's temporal probe, where items have perturbed variants"),
  missing_oracle_results: z.int(),
  fixed_generator: z
    .boolean()
    .describe("The benchmark's generator answered, and not a model of the vendor's"),
  retriever: retrieverViewSchema.nullable().describe("Where the run has the retrieved mode"),
});
export type RunView = z.infer<typeof runViewSchema>;
