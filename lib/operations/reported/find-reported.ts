import { notFound } from "@/lib/core/argus-error";
import type { Queryable } from "@/lib/platform/database";
import { loadReported, type SiteTable } from "./load-reported";

export async function findReported(db: Queryable, id: string): Promise<SiteTable> {
  const table = (await loadReported(db)).find((candidate) => candidate.id === id);
  if (table === undefined) throw notFound("reported table");
  return table;
}
