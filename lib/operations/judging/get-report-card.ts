import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { contentHash } from "@/lib/core/content-hash";
import { controlRateSchema } from "@/lib/core/judging/controls";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { findBenchmark } from "@/lib/operations/benchmarks/find-benchmark";
import type { Context } from "@/lib/operations/context";
import { isMaintainer } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { Grading } from "@/lib/platform/generated/client";
import { calibrationSchema, calibrationView } from "./calibration-view";
import { controlResults } from "./control-results";
import { gradingsOf } from "./find-grading";
import { selfJudging, selfJudgingSchema } from "./self-judging";

const panelRecordSchema = z.object({
  version: z.string().describe("A hash of the judges' revisions and the judge prompt"),
  current: z.boolean().describe("It marks new runs"),
  judges: z.array(z.object({ name: z.string(), model: z.string(), revision: z.int(), vision: z.boolean() })),
  prompt_version: z.int(),
  simulated: z.boolean(),
  published_runs: z.int(),
  self_judging: z.array(selfJudgingSchema).describe("Published models that look like one of the judges"),
  controls: z
    .array(z.object({ split: z.string(), at: z.iso.datetime(), rates: z.array(controlRateSchema) }))
    .describe("The latest on each split"),
  calibrations: z.array(calibrationSchema).describe("Newest first; empty where the judge is not calibrated"),
  review: z
    .object({
      answers: z.int(),
      reviewed: z.int(),
      overridden: z.int(),
      override_rate: z.number().nullable(),
    })
    .describe("Of the answers that it marked in published runs; the rate is a percentage of them all"),
});
export type PanelRecord = z.infer<typeof panelRecordSchema>;

export const reportCardSchema = z.object({
  benchmark: z.string(),
  title: z.string(),
  panels: z
    .array(panelRecordSchema)
    .describe("The current judges, then any others that published runs still have"),
});
export type ReportCard = z.infer<typeof reportCardSchema>;

type Panel = Pick<Grading, "judgeRevisionIds" | "promptVersion">;

async function reviewOf(db: Queryable, runIds: string[]): Promise<PanelRecord["review"]> {
  const [counts] = await db.$queryRaw<[{ answers: number; reviewed: number; overridden: number }]>`
    SELECT count(*)::int AS answers, count(*) FILTER (WHERE u.kind <> 'forfeit')::int AS reviewed,
      count(*) FILTER (WHERE u.kind = 'override')::int AS overridden
    FROM "Verdict" v LEFT JOIN "Ruling" u USING ("runId", "gradingId", "turnKey", "subId")
    WHERE v.judge = 0 AND (v."runId", v."gradingId") IN (SELECT id, "gradingId" FROM "Run" WHERE id = ANY(${runIds}::text[]))`;
  return {
    ...counts,
    override_rate: counts.answers === 0 ? null : (100 * counts.overridden) / counts.answers,
  };
}

async function panelRecord(
  db: Queryable,
  benchmarkId: string,
  panel: Panel,
): Promise<Omit<PanelRecord, "current">> {
  const same = { judgeRevisionIds: { equals: panel.judgeRevisionIds }, promptVersion: panel.promptVersion };
  const grading = { ...same, ...gradingsOf({ benchmarkId, visibility: { not: "private" } }) };
  const judges = await db.endpointRevision.findMany({
    where: { id: { in: panel.judgeRevisionIds } },
    include: { endpoint: true },
    orderBy: { id: "asc" },
  });
  const runs = await db.run.findMany({
    where: { review: "published", grading },
    select: { id: true, revision: { select: { model: true } } },
  });
  const batches = await db.batch.findMany({
    where: { kind: "controls", status: "finished", grading },
    include: { grading: { select: { answerKey: { select: { questionSet: { select: { split: true } } } } } } },
    orderBy: { id: "desc" },
  });
  const controls: PanelRecord["controls"] = [];
  for (const batch of batches) {
    const split = batch.grading.answerKey.questionSet.split.name;
    if (controls.some((each) => each.split === split)) continue;
    controls.push({
      split,
      at: batch.createdAt.toISOString(),
      rates: (await controlResults(db, batch)).rates,
    });
  }
  const calibrations = await db.calibration.findMany({
    where: {
      benchmarkId,
      ...same,
      withdrawnAt: null,
      rows: { none: { expertScore: null } },
      OR: [{ gradingId: null }, { grading }],
    },
    include: { rows: true },
    orderBy: { id: "desc" },
  });
  const simulatedReply =
    (await db.batchTask.findFirst({
      where: { simulated: true, batch: { grading } },
      select: { key: true },
    })) ??
    (await db.call.findFirst({
      where: { role: "judge", simulated: true, run: { grading, simulated: true } },
      select: { id: true },
    }));

  return {
    version: versionOf(panel),
    judges: judges.map(({ endpoint, model, number, vision }) => ({
      name: endpoint.name,
      model,
      revision: number,
      vision,
    })),
    prompt_version: panel.promptVersion,
    simulated: simulatedReply !== null || judges.some(({ endpoint }) => endpoint.simulated),
    published_runs: runs.length,
    self_judging: await selfJudging(
      db,
      panel.judgeRevisionIds,
      runs.map(({ revision }) => revision.model),
    ),
    controls,
    calibrations: calibrations.map(calibrationView),
    review: await reviewOf(
      db,
      runs.map(({ id }) => id),
    ),
  };
}

function versionOf({ judgeRevisionIds, promptVersion }: Panel): string {
  return contentHash([judgeRevisionIds, promptVersion]).slice(0, 8);
}

/** A judge's record, for anyone. It holds counts and rates alone, and nothing of a private split. */
export async function getReportCard({ db, actor }: Context, slug: string): Promise<ReportCard> {
  const { id, title, judgeRevisionIds } = await findBenchmark(db, slug);
  const shown = await db.split.count({ where: { benchmarkId: id, visibility: { not: "private" } } });
  if (shown === 0 && !isMaintainer(actor)) throw notFound("benchmark");
  const current = { judgeRevisionIds: judgeRevisionIds.toSorted(), promptVersion: JUDGE_PROMPT_VERSION };
  const inUse = await db.grading.findMany({
    where: {
      ...gradingsOf({ benchmarkId: id, visibility: { not: "private" } }),
      runs: { some: { review: "published" } },
    },
    orderBy: { id: "desc" },
  });
  const distinct = new Map([current, ...inUse].map((panel) => [versionOf(panel), panel]));
  const panels: PanelRecord[] = [];
  for (const [version, panel] of distinct) {
    if (panel.judgeRevisionIds.length > 0)
      panels.push({ ...(await panelRecord(db, id, panel)), current: version === versionOf(current) });
  }
  return { benchmark: slug, title, panels };
}
