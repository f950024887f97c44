import type { Queryable } from "@/lib/platform/database";

/** Imports, and edits that an import carries over, take turns. It locks the name, as the row may not exist yet. */
export async function lockBenchmark(tx: Queryable, slug: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`import:${slug}`}, 0))`;
}
