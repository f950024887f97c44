import { z } from "zod";
import { CONTROL_KINDS, controlRateSchema } from "@/lib/core/judging/controls";
import { cellFields, pauseSchema } from "@/lib/operations/runs/run-view";
import { regradeEffectsSchema } from "./estimate-regrade";

const controlResultsSchema = z.object({
  rates: z.array(controlRateSchema),
  failures: z.array(
    z.object({
      control: z.enum(CONTROL_KINDS),
      sub_id: z.string(),
      score: z.number().nullable(),
      full_mark: z.number(),
      answer: z.string(),
      reasons: z.array(z.string()),
    }),
  ),
});
export type ControlResults = z.infer<typeof controlResultsSchema>;

const cellChangesSchema = z.object({
  ...cellFields,
  entries: z.array(
    z.object({
      run: z.string(),
      name: z.string(),
      simulated: z.boolean(),
      before: z.number().nullable().describe("Null for a run that already has the new grading"),
      after: z.number(),
      place_before: z.int().nullable(),
      place_after: z.int(),
    }),
  ),
});
export type CellChanges = z.infer<typeof cellChangesSchema>;

export const batchViewSchema = z.object({
  id: z.string(),
  kind: z.enum(["regrade", "controls"]),
  benchmark: z.string(),
  split: z.string(),
  grading: z.string(),
  judges: z.array(z.string()),
  simulated: z.boolean(),
  status: z
    .enum(["running", "paused", "ready", "finished", "cancelled"])
    .describe("A regrade is `ready` until it is switched to, and then `finished`"),
  superseded: z.boolean().describe("The split's judges, rubrics or questions have changed since it began"),
  pause: pauseSchema.pick({ party: true, code: true, message: true, advice: true, detail: true }).nullable(),
  progress: z.object({ done: z.int(), total: z.int(), stuck: z.int() }),
  created_at: z.iso.datetime(),
  ended_at: z.iso.datetime().nullable(),
  controls: controlResultsSchema.nullable().describe("Once all are judged"),
  effects: regradeEffectsSchema.nullable().describe("For a regrade that is not over"),
  changes: z
    .array(cellChangesSchema)
    .describe("For a regrade that is ready: the published runs in each cell"),
});
export type BatchView = z.infer<typeof batchViewSchema>;
