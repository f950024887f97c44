import { z } from "zod";
import type { Cell } from "@/lib/core/cell";
import { verdictSchema, type Verdict } from "@/lib/core/judging/verdict";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { cellFields } from "@/lib/operations/runs/run-view";
import { fromJson, type Queryable } from "@/lib/platform/database";
import { answerSheet, answerSheetSchema } from "./answer-sheet";
import { judgesScore } from "./judges-score";
import { concernSchema, listFlagged, type FlaggedItem } from "./list-flagged";
import { loadGrading } from "./load-grading";

export const adjudicationQuerySchema = z.object({
  benchmark: z.string().optional(),
  run: z.string().optional(),
  concern: concernSchema.optional(),
  at: z.coerce.number().int().min(1).default(1).describe("The place in the queue; past its end, the last"),
});

const caseSchema = z.object({
  run: z.string(),
  grading: z.string(),
  sub_id: z.string(),
  ...cellFields,
  concerns: z.array(concernSchema),
  judges_score: z.number().nullable(),
  verdicts: z.array(verdictSchema),
  sheet: answerSheetSchema,
});
export type Case = z.infer<typeof caseSchema>;

export const adjudicationSchema = z.object({
  waiting: z.int().describe("Items that await a person, whatever the concern"),
  concerns: z.array(z.object({ concern: concernSchema, items: z.int() })),
  total: z.int().describe("Those with the concern asked for"),
  at: z.int(),
  item: caseSchema.nullable(),
});
export type Adjudication = z.infer<typeof adjudicationSchema>;

async function caseOf(db: Queryable, { concerns, ...place }: FlaggedItem): Promise<Case> {
  const { runId, gradingId, turnKey, subId } = place;
  const cell = await db.item.findFirstOrThrow({
    where: { runId, turnKey, subId },
    select: { mode: true, protocol: true },
    orderBy: { position: "asc" },
  });
  const verdicts = await db.verdict.findMany({ where: place, orderBy: { judge: "asc" } });
  return {
    run: runId,
    grading: gradingId,
    sub_id: subId,
    ...(cell as Cell),
    concerns,
    judges_score: judgesScore(await loadGrading(db, gradingId), verdicts),
    verdicts: verdicts.map(({ content }) => fromJson<Verdict>(content)),
    sheet: await answerSheet(db, place),
  };
}

/** One item of the queue of flagged verdicts, without the name of its model. */
export async function getAdjudication({ db, actor }: Context, input: unknown): Promise<Adjudication> {
  requireMaintainer(actor);
  const { concern, at: asked, ...scope } = parseInput(adjudicationQuerySchema, input);
  const flagged = await listFlagged(db, scope);
  const having = (each: typeof concern): FlaggedItem[] =>
    flagged.filter(({ concerns }) => each === undefined || concerns.includes(each));
  const queue = having(concern);
  const at = Math.min(asked, queue.length);
  const item = queue[at - 1];
  return {
    waiting: flagged.length,
    concerns: concernSchema.options
      .map((each) => ({ concern: each, items: having(each).length }))
      .filter(({ items }) => items > 0),
    total: queue.length,
    at,
    item: item === undefined ? null : await caseOf(db, item),
  };
}
