import { z } from "zod";
import { isMostlyBlank } from "@/lib/core/blank-share";
import type { CellDetail } from "@/lib/core/scoring/score-run";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { ACTIVE, RUN_RELATIONS } from "@/lib/operations/runs/find-run";
import { runSummary } from "@/lib/operations/runs/run-summary";
import { pauseSchema, runSummarySchema } from "@/lib/operations/runs/run-view";
import { fromJson } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";

const SHOWN = 200;

const inboxRunSchema = runSummarySchema.extend({
  waiting_since: z.iso.datetime(),
  mostly_blank: z.boolean().describe("Some cell is mostly empty, refused, too long or forfeited"),
  pause: pauseSchema.pick({ party: true, message: true }).nullable(),
});
export type InboxRun = z.infer<typeof inboxRunSchema>;

const traySchema = z.object({
  total: z.int(),
  runs: z.array(inboxRunSchema).describe(`The oldest ${SHOWN}`),
});
export type Tray = z.infer<typeof traySchema>;

export const inboxSchema = z.object({
  awaiting_admission: traySchema,
  awaiting_review: traySchema,
  paused: traySchema,
  under_way: traySchema,
});
export type Inbox = z.infer<typeof inboxSchema>;

async function tray({ db }: Context, where: Prisma.RunWhereInput): Promise<Tray> {
  const runs = await db.run.findMany({
    where,
    include: {
      ...RUN_RELATIONS,
      pauses: { where: { endedAt: null } },
      scorings: { select: { gradingId: true, cells: { select: { detail: true } } } },
    },
    orderBy: { id: "asc" },
    take: SHOWN,
  });
  return {
    total: runs.length < SHOWN ? runs.length : await db.run.count({ where }),
    runs: runs.map((run) => {
      const [pause] = run.pauses;
      const cells = run.scorings.find(({ gradingId }) => gradingId === run.gradingId)?.cells ?? [];
      return {
        ...runSummary(run),
        waiting_since: (pause?.startedAt ?? run.endedAt ?? run.admittedAt ?? run.createdAt).toISOString(),
        mostly_blank: cells.some(({ detail }) => isMostlyBlank(fromJson<CellDetail>(detail).outcomes)),
        pause: pause ? { party: pause.party, message: pause.message } : null,
      };
    }),
  };
}

export async function getInbox(ctx: Context): Promise<Inbox> {
  requireMaintainer(ctx.actor);
  return {
    awaiting_admission: await tray(ctx, { status: "awaiting_admission" }),
    // A run on a private split is never published, so it awaits no decision.
    awaiting_review: await tray(ctx, {
      status: "completed",
      review: "pending",
      questionSet: { split: { visibility: { not: "private" } } },
    }),
    paused: await tray(ctx, { status: "paused" }),
    under_way: await tray(ctx, { status: { in: ACTIVE } }),
  };
}
