import { z } from "zod";
import { MODE_IDS } from "@/lib/core/cell";
import { visibilitySchema } from "./visibility";

const versionSchema = z.object({
  version: z.int(),
  hash: z.string(),
  /** `restored`: an earlier version is the current one again. */
  change: z.enum(["new", "restored", "unchanged"]),
});
export type VersionReport = z.output<typeof versionSchema>;

const splitReportSchema = z.object({
  name: z.string(),
  problems: z.int(),
  subquestions: z.int(),
  marks: z.number(),
  /** All that the pack declares, rubric figures too. */
  figures: z.int(),
  runnable: z.boolean(),
  visibility: visibilitySchema,
  /** Those that its figures can serve. */
  modes: z.array(z.enum(MODE_IDS)),
  changes: z.array(z.enum(["created", "questions", "answer_key", "tags", "labels", "visibility"])),
  questions: versionSchema,
  answer_key: versionSchema.nullable(),
  doubtful_results: z.array(z.object({ sub_id: z.string(), empty: z.boolean(), doubt: z.string() })),
});
export type SplitReport = z.output<typeof splitReportSchema>;

export const importReportSchema = z.object({
  benchmark: z.string(),
  title: z.string(),
  format: z.string(),
  dry_run: z.boolean(),
  /** In a dry run, whether the import would change anything. */
  changed: z.boolean(),
  warnings: z.array(z.string()),
  splits: z.array(splitReportSchema),
});
export type ImportReport = z.output<typeof importReportSchema>;
