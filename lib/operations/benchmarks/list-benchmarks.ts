import { z } from "zod";
import { MODE_IDS, PROTOCOL_IDS } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import { KIND_IDS } from "@/lib/core/kinds/kind";
import { MODES } from "@/lib/core/modes";
import { modeObstacle } from "@/lib/core/modes/mode-obstacle";
import type { Context } from "@/lib/operations/context";
import { seesSplit } from "@/lib/operations/permissions";
import { needsAJudge } from "./count-questions";
import { visibilitySchema } from "./visibility";

const splitSummarySchema = z.object({
  name: z.string(),
  visibility: visibilitySchema,
  open: z.boolean(),
  version: z.int(),
  problems: z.int(),
  subquestions: z.int(),
  marks: z.number(),
  has_rubrics: z.boolean(),
  needs_judge: z.boolean().describe("False where every item is marked in code"),
  protocols: z.array(z.enum(PROTOCOL_IDS)),
  modes: z.array(z.object({ mode: z.enum(MODE_IDS), obstacle: z.string().nullable() })),
});

export const benchmarkSummarySchema = z.object({
  slug: z.string(),
  title: z.string(),
  kind: z.enum(KIND_IDS),
  example: z.boolean().describe("Model-written, for trying the site"),
  has_judge: z.boolean(),
  splits: z.array(splitSummarySchema),
});
export type BenchmarkSummary = z.infer<typeof benchmarkSummarySchema>;

export const benchmarkListSchema = z.object({ benchmarks: z.array(benchmarkSummarySchema) });

export async function listBenchmarks(ctx: Context): Promise<z.infer<typeof benchmarkListSchema>> {
  const benchmarks = await ctx.db.benchmark.findMany({
    include: { splits: { include: { currentQuestionSet: true }, orderBy: { name: "asc" } } },
    orderBy: [{ example: "asc" }, { createdAt: "asc" }],
  });
  const summaries = benchmarks.map(
    ({ slug, title, kind, example, judgeRevisionIds, readerRevisionId, splits }) => ({
      slug,
      title,
      kind,
      example,
      has_judge: judgeRevisionIds.length > 0,
      splits: splits.flatMap(({ name, visibility, open, currentQuestionSet: set }) => {
        if (set === null || !seesSplit(ctx.actor, { visibility })) return [];
        const supplies = { ...set, vision: true, reader: readerRevisionId !== null };
        return {
          name,
          visibility,
          open,
          version: set.version,
          problems: set.problemCount,
          subquestions: set.subquestionCount,
          marks: set.marks,
          has_rubrics: set.currentAnswerKeyId !== null,
          needs_judge: needsAJudge(set),
          protocols: [...kindOf({ kind }).protocols],
          modes: kindOf({ kind }).modes.map((mode) => ({
            mode,
            obstacle: modeObstacle(MODES[mode], supplies),
          })),
        };
      }),
    }),
  );
  return { benchmarks: summaries.filter(({ splits }) => splits.length > 0) };
}
