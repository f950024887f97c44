import type { ItemFlag } from "@/lib/core/judging/flags";
import { itemScore, panelDisagrees } from "@/lib/core/judging/item-score";
import type { ErrorType, Verdict } from "@/lib/core/judging/verdict";
import type { Outcome } from "@/lib/core/outcome";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { Grading, Item, Ruling } from "@/lib/platform/generated/client";
import { markKeyedItems } from "./mark-keyed-items";

export interface GradedItem extends Item {
  /** Null until it is answered. */
  outcome: Outcome | null;
  /** Null until every judge, or a person, has scored it. */
  score: number | null;
  verdicts: Verdict[];
  /** The verdict nearest to the score. */
  verdict: Verdict | null;
  ruling: Ruling | null;
  errorTypes: ErrorType[];
  flags: ItemFlag[];
}

function placeOf({ turnKey, subId }: { turnKey: string; subId: string }): string {
  return turnKey + subId;
}

/** The one place where saved rows become an item's score, for the run's result and for its pages alike. */
export async function gradeItems(
  db: Queryable,
  runId: string,
  grading: Grading,
  items: Item[],
): Promise<GradedItem[]> {
  const ofTurns = { runId, turnKey: { in: [...new Set(items.map(({ turnKey }) => turnKey))] } };
  const where = { ...ofTurns, gradingId: grading.id };
  const answerRows = await db.answer.findMany({
    where: ofTurns,
    select: { turnKey: true, outcome: true, judged: true },
  });
  const verdictRows = await db.verdict.findMany({
    where,
    select: { turnKey: true, subId: true, judge: true, content: true, flags: true },
  });
  const answers = new Map(answerRows.map((answer) => [answer.turnKey, answer]));
  const rulings = new Map((await db.ruling.findMany({ where })).map((ruling) => [placeOf(ruling), ruling]));
  const panels = new Map<string, typeof verdictRows>();
  for (const row of verdictRows.sort((a, b) => a.judge - b.judge)) {
    panels.set(placeOf(row), [...(panels.get(placeOf(row)) ?? []), row]);
  }

  const markedInCode = await markKeyedItems(db, runId, grading.answerKeyId, items);

  return items.map((item) => {
    const answer = answers.get(item.turnKey);
    const ruling = rulings.get(placeOf(item)) ?? null;
    const panel = panels.get(placeOf(item)) ?? [];
    const marked = markedInCode.get(item);
    const verdicts = marked ? [marked.verdict] : panel.map(({ content }) => fromJson<Verdict>(content));
    const verdictScores = verdicts.map(({ score }) => score);
    const judges = item.keyed ? 1 : grading.judgeRevisionIds.length;
    const score = answer
      ? itemScore({ judged: answer.judged, verdictScores, judges, ruling: ruling?.score ?? null })
      : null;
    const distance = (verdict: Verdict): number => Math.abs(verdict.score - (score ?? 0));
    const verdict = verdicts.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;

    const flags = new Set(panel.flatMap((row) => row.flags as ItemFlag[]));
    if (panelDisagrees(verdictScores, item.fullMark)) flags.add("panel_disagrees");
    if (answer?.outcome === "truncated") flags.add("truncated");
    if (marked?.readable === false) flags.add("unreadable");
    const outcome = ruling?.kind === "forfeit" ? "forfeited" : (answer?.outcome ?? null);
    return {
      ...item,
      outcome,
      score,
      verdicts,
      verdict,
      ruling,
      errorTypes: verdict?.error_types ?? [],
      flags: [...flags],
    };
  });
}
