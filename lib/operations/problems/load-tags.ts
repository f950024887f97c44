import type { Queryable } from "@/lib/platform/database";

/** The tags of each subquestion, by its id. */
export async function loadTags(db: Queryable, splitId: string): Promise<Map<string, string[]>> {
  const rows = await db.subquestionTags.findMany({ where: { splitId }, select: { subId: true, tags: true } });
  return new Map(rows.map(({ subId, tags }) => [subId, tags]));
}

/** Gives a tag's name, or null where maintainers have not named it. */
export async function loadTagNames(
  db: Queryable,
  benchmarkId: string,
): Promise<(tag: string) => string | null> {
  const rows = await db.tagName.findMany({ where: { benchmarkId } });
  const names = new Map(rows.map(({ tag, name }) => [tag, name]));
  return (tag) => names.get(tag) ?? null;
}
