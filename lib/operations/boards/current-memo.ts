import { LRUCache } from "lru-cache";
import type { Site } from "@/lib/operations/context";
import { groupCommit } from "@/lib/platform/group-commit";

/** Keeps what `load` gives until anything on a board may have changed. Callers must not alter it. */
export type Memo = <T>(key: string, load: () => Promise<T>) => Promise<T>;

/**
 * Editions cover entries and ranks exactly. Every other change is audited in its own transaction; the latest ids
 * are summed because they can commit out of order, which the highest alone would miss.
 */
const VERSION = `SELECT concat(
  (SELECT sum(edition + "rankedEdition") FROM "Board"), ' ',
  (SELECT sum(id) FROM (SELECT id FROM "AuditEvent" ORDER BY id DESC LIMIT 100) latest)) AS version`;

function newMemo(): Memo {
  // The time limit is for what is changed behind the program's back.
  const kept = new LRUCache<string, Promise<unknown>>({ max: 200, ttl: 60_000 });
  return <T>(key: string, load: () => Promise<T>) => {
    const known = kept.get(key);
    if (known !== undefined) return known as Promise<T>;
    const loading = load();
    kept.set(key, loading);
    loading.catch(() => kept.delete(key));
    return loading;
  };
}

function memoReader(pool: Site["pool"]): () => Promise<Memo> {
  let latest = { version: "", memo: newMemo() };
  // A request never joins a read that began before it arrived, so it sees every change committed by then.
  const read = groupCommit<null, Memo>(async (waiting) => {
    const version = (await pool.query<{ version: string }>(VERSION)).rows[0]?.version ?? "";
    if (version !== latest.version) latest = { version, memo: newMemo() };
    return waiting.map(() => latest.memo);
  });
  return () => read(null);
}

const readers = new WeakMap<Site["pool"], () => Promise<Memo>>();

/** This process's memory of the boards as they stand now, at the cost of one small query. */
export function currentMemo({ pool }: Site): Promise<Memo> {
  const reader = readers.get(pool) ?? memoReader(pool);
  readers.set(pool, reader);
  return reader();
}
