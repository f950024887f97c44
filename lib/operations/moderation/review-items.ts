import { z } from "zod";
import { isMostlyBlank, type OutcomeCounts } from "@/lib/core/blank-share";
import type { ModeId, ProtocolId } from "@/lib/core/cell";
import { ITEM_FLAGS } from "@/lib/core/judging/flags";
import { OUTCOMES } from "@/lib/core/outcome";
import { cellsOf, type StoredRun } from "@/lib/operations/runs/find-run";
import { gradeItems } from "@/lib/operations/runs/graded-items";
import { cellFields } from "@/lib/operations/runs/run-view";
import type { Queryable } from "@/lib/platform/database";

const SHOWN = 50;

export const reviewItemsSchema = z.object({
  outcomes: z.array(
    z.object({ ...cellFields, counts: z.record(z.enum(OUTCOMES), z.int()), mostly_blank: z.boolean() }),
  ),
  flagged: z.object({
    total: z.int(),
    by_flag: z.array(z.object({ flag: z.enum(ITEM_FLAGS), items: z.int() })),
    items: z
      .array(
        z.object({
          problem_id: z.string(),
          sub_id: z.string(),
          ...cellFields,
          score: z.number().nullable(),
          full_mark: z.number(),
          flags: z.array(z.enum(ITEM_FLAGS)),
        }),
      )
      .describe(`The ${SHOWN} that were awarded most`),
  }),
});
export type ReviewItems = z.infer<typeof reviewItemsSchema>;

export async function reviewItems(db: Queryable, run: StoredRun): Promise<ReviewItems> {
  const rows = await db.item.findMany({ where: { runId: run.id }, orderBy: { position: "asc" } });
  const items = await gradeItems(db, run.id, run.grading, rows);
  const outcomes = cellsOf(run).map((cell) => {
    const own = items.filter(({ mode, protocol }) => mode === cell.mode && protocol === cell.protocol);
    const counts = Object.fromEntries(
      OUTCOMES.map((kind) => [kind, own.filter(({ outcome }) => outcome === kind).length]),
    ) as OutcomeCounts;
    return { ...cell, counts, mostly_blank: isMostlyBlank(counts) };
  });

  const flagged = items.filter(({ flags }) => flags.length > 0);
  return {
    outcomes,
    flagged: {
      total: flagged.length,
      by_flag: ITEM_FLAGS.map((flag) => ({
        flag,
        items: flagged.filter(({ flags }) => flags.includes(flag)).length,
      })).filter((count) => count.items > 0),
      items: flagged
        .toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0))
        .slice(0, SHOWN)
        .map((item) => ({
          problem_id: item.problemId,
          sub_id: item.subId,
          mode: item.mode as ModeId,
          protocol: item.protocol as ProtocolId,
          score: item.score,
          full_mark: item.fullMark,
          flags: item.flags,
        })),
    },
  };
}
