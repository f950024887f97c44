import { z } from "zod";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { METRIC_NAMES, SCOPES } from "./ranking-metrics";

function byScopeAndMetric<Value extends z.ZodType>(value: Value) {
  return z.record(z.enum(SCOPES), z.record(z.enum(METRIC_NAMES), value).nullable());
}

const answerFields = {
  micro_f1: z.number().describe("100 × 2TP ÷ (2TP + FP + FN), over the atoms of all questions"),
  micro_f1_ci: intervalSchema.nullable(),
  retrieval: byScopeAndMetric(z.number())
    .optional()
    .describe(
      "In the retrieved mode. Fractions; null for a kind of which too few questions have gold evidence",
    ),
};

const groupSchema = z.object({
  by: z.enum(["path", "hops", "evidence"]),
  value: z.string().describe("A path, a number of hops, or `complete` or `incomplete`"),
  questions: z.int(),
  score: z.number().describe("Exact match"),
  ci: intervalSchema.nullable(),
  ...answerFields,
});

/** What a retrieval benchmark adds to a cell. */
export const retrievalCellSchema = z.object({
  ...answerFields,
  atoms: z.object({ tp: z.number(), fp: z.number(), fn: z.number() }),
  retrieval_ci: byScopeAndMetric(z.tuple([z.number(), z.number()]))
    .optional()
    .describe("95% intervals, as fractions"),
  groups: z.array(groupSchema).describe("Those of at least five questions"),
});

export type RetrievalGroup = z.infer<typeof groupSchema>;
export type RetrievalCell = z.infer<typeof retrievalCellSchema>;

/** As stored. A group is `discreet` if no sum or difference with the others tells of under five questions. */
export type RetrievalSums = Omit<RetrievalCell, "groups"> & {
  groups: (RetrievalGroup & { discreet: boolean })[];
};

export function retrievalCell({ groups, ...sums }: RetrievalSums, visibility: string): RetrievalCell {
  return {
    ...sums,
    groups: groups.flatMap(({ discreet, ...group }) => (discreet || visibility === "public" ? group : [])),
  };
}
