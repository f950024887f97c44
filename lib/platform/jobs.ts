import { z } from "zod";

/** Every queue and every payload. Jobs carry ids, never content. */

export const CONTROL_QUEUE = "control";

/** Visitors can fill this one, so nothing else waits in it. */
export const COMPARISON_QUEUE = "comparisons";

/** Each endpoint has a queue of its own, so that its limits hold across workers and delay nobody else. */
export function endpointQueueName(endpointId: string): string {
  return `endpoint-${endpointId}`;
}

export const controlJobSchema = z.discriminatedUnion("kind", [
  /** Bring a run up to date: queue what is ready, or pause, score or clear it. */
  z.object({ kind: z.literal("advance"), id: z.string() }),
  /** The same for a regrade, or for controls. */
  z.object({ kind: z.literal("batch"), id: z.string() }),
  z.object({ kind: z.literal("rank"), id: z.string() }),
  /** Break a run's scores down by topic and position. */
  z.object({ kind: z.literal("diagnose"), id: z.string() }),
]);
export type ControlJob = z.infer<typeof controlJobSchema>;

/** Two runs to compare in one cell. */
export const runPairSchema = z.object({
  boardId: z.string(),
  protocol: z.string(),
  aRunId: z.string(),
  bRunId: z.string(),
});
export type RunPair = z.infer<typeof runPairSchema>;

/** One call to one endpoint. */
export const callJobSchema = z.object({ runId: z.string(), taskKey: z.string() });
export type CallJob = z.infer<typeof callJobSchema>;

/** One call to one judge, for a regrade or for controls. It shares the judge's queue with the calls of runs. */
export const BATCH_JOB = "batch";
export const batchJobSchema = z.object({ batchId: z.string(), taskKey: z.string() });
export type BatchJob = z.infer<typeof batchJobSchema>;
