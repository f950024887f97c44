import { markKeyed } from "@/lib/core/keyed/mark-keyed";
import { required } from "@/lib/core/required";
import { loadAnswerKey } from "@/lib/operations/benchmarks/load-questions";
import type { Queryable } from "@/lib/platform/database";
import type { Item } from "@/lib/platform/generated/client";

/** The marking of those items that have an objective key and a reply to read. No judge is asked, and nothing is saved. */
export async function markKeyedItems(
  db: Queryable,
  runId: string,
  answerKeyId: string,
  items: Item[],
): Promise<Map<Item, ReturnType<typeof markKeyed>>> {
  const keyed = items.filter((item) => item.keyed);
  if (keyed.length === 0) return new Map();
  const ofTurns = { runId, turnKey: { in: [...new Set(keyed.map(({ turnKey }) => turnKey))] } };
  const answers = await db.answer.findMany({
    where: { ...ofTurns, judged: true },
    select: { turnKey: true, text: true },
  });
  const replies = new Map(answers.map(({ turnKey, text }) => [turnKey, text]));
  const covered = new Map<string, Set<string>>();
  const siblings = await db.item.findMany({
    where: ofTurns,
    select: { turnKey: true, subId: true },
    orderBy: { position: "asc" },
  });
  for (const { turnKey, subId } of siblings)
    covered.set(turnKey, (covered.get(turnKey) ?? new Set<string>()).add(subId));
  const answerKey = await loadAnswerKey(db, answerKeyId);

  return new Map(
    keyed.flatMap((item) => {
      const { turnKey, subId, fullMark } = item;
      const reply = replies.get(turnKey);
      if (reply === undefined) return [];
      const key = required(answerKey.get(subId)?.keyed, "key of a keyed item");
      return [[item, markKeyed({ reply, subId, covered: [...(covered.get(turnKey) ?? [])], key, fullMark })]];
    }),
  );
}
