import type { Session } from "./session";

/** Autovacuum's own thresholds, roughly. */
const NEGLECTED_TABLES = `SELECT format('%I.%I', schemaname, relname) FROM pg_stat_all_tables
  WHERE schemaname <> 'pg_toast' AND relid <> 'pg_statistic'::regclass
    AND greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.1 * n_live_tup`;

async function holding<T>(session: Session, work: () => Promise<T>): Promise<T> {
  const release = await session.acquire();
  try {
    await session.useParameters({});
    return await work();
  } finally {
    release();
  }
}

/**
 * PGlite has no background processes. Left alone, the queue's tables would fill with dead rows, the planner
 * would have no statistics, and recovery from a crash would replay everything since the last start.
 */
export async function maintain(session: Session): Promise<void> {
  const tables = await holding(session, async () => {
    await session.query("SELECT pg_stat_force_next_flush()");
    return session.query(NEGLECTED_TABLES);
  });
  for (const table of tables) await holding(session, () => session.query(`VACUUM (ANALYZE) ${table}`));
  await holding(session, () => session.query("CHECKPOINT"));
}
