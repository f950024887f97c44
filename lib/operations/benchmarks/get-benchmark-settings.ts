import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { currentRevision, WITH_CURRENT_REVISION } from "@/lib/operations/endpoints/endpoint-view";
import { requireMaintainer } from "@/lib/operations/permissions";
import { needsAJudge } from "./count-questions";
import { findBenchmark } from "./find-benchmark";
import { benchmarkSummarySchema } from "./list-benchmarks";
import { MAINTAINERS_ENDPOINTS } from "./set-grading";
import { visibilitySchema } from "./visibility";

export const splitSettingsSchema = z.object({
  name: z.string(),
  visibility: visibilitySchema,
  open: z.boolean(),
  deadline_hours: z.number(),
});

export const benchmarkSettingsSchema = benchmarkSummarySchema
  .pick({ slug: true, title: true, kind: true, example: true })
  .extend({
    judges: z.array(z.string()),
    reader: z.string().nullable(),
    needs_judge: z.boolean().describe("False where every item is marked in code"),
    candidates: z
      .array(
        z.object({
          id: z.string(),
          name: z.string(),
          organization: z.string(),
          model: z.string(),
          vision: z.boolean(),
          simulated: z.boolean(),
          edited_since: z.boolean().describe("An earlier revision of it judges or reads this benchmark"),
        }),
      )
      .describe("The endpoints that may judge or read"),
    splits: z.array(
      splitSettingsSchema.extend({
        questions_version: z.int(),
        answer_key_version: z.int().nullable(),
        problems: z.int(),
        subquestions: z.int(),
        marks: z.number(),
        missing_images: z.int(),
      }),
    ),
  });
export type BenchmarkSettings = z.infer<typeof benchmarkSettingsSchema>;

export async function getBenchmarkSettings({ db, actor }: Context, slug: string): Promise<BenchmarkSettings> {
  requireMaintainer(actor);
  const { id, title, kind, example, judgeRevisionIds, readerRevisionId } = await findBenchmark(db, slug);
  const inUse = await db.endpointRevision.findMany({
    where: { id: { in: [...judgeRevisionIds, readerRevisionId ?? ""] } },
  });
  const endpoints = await db.endpoint.findMany({
    where: {
      revisions: { none: { api: "retriever" } },
      OR: [MAINTAINERS_ENDPOINTS, { id: { in: inUse.map(({ endpointId }) => endpointId) } }],
    },
    include: { ...WITH_CURRENT_REVISION, organization: true },
    orderBy: { name: "asc" },
  });
  const splits = await db.split.findMany({
    where: { benchmarkId: id },
    include: { currentQuestionSet: { include: { currentAnswerKey: { select: { version: true } } } } },
    orderBy: [{ visibility: "asc" }, { name: "asc" }],
  });

  return {
    slug,
    title,
    kind,
    example,
    judges: inUse.filter((used) => judgeRevisionIds.includes(used.id)).map(({ endpointId }) => endpointId),
    reader: inUse.find((used) => used.id === readerRevisionId)?.endpointId ?? null,
    needs_judge: splits.some(({ currentQuestionSet: set }) => set !== null && needsAJudge(set)),
    candidates: endpoints.map((endpoint) => {
      const revision = currentRevision(endpoint);
      return {
        id: endpoint.id,
        name: endpoint.name,
        organization: endpoint.organization.name,
        model: revision.model,
        vision: revision.vision,
        simulated: endpoint.simulated,
        edited_since: inUse.some((used) => used.endpointId === endpoint.id && used.id !== revision.id),
      };
    }),
    splits: splits.flatMap(({ name, visibility, open, deadlineHours, currentQuestionSet: set }) =>
      set === null
        ? []
        : {
            name,
            visibility,
            open,
            deadline_hours: deadlineHours,
            questions_version: set.version,
            answer_key_version: set.currentAnswerKey?.version ?? null,
            problems: set.problemCount,
            subquestions: set.subquestionCount,
            marks: set.marks,
            missing_images: set.missingImages,
          },
    ),
  };
}
