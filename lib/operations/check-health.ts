import { setTimeout as sleep } from "node:timers/promises";
import type { Site } from "./context";

const PATIENCE_MS = 3000;

function answers(probe: Promise<unknown>): Promise<boolean> {
  const answered = probe.then(
    () => true,
    () => false,
  );
  return Promise.race([answered, sleep(PATIENCE_MS, false, { ref: false })]);
}

export async function checkHealth(site: Site): Promise<{ ok: boolean; database: boolean; queue: boolean }> {
  const [database, queue] = await Promise.all([
    answers(site.pool.query("SELECT 1")),
    answers(site.queues.check()),
  ]);
  return { ok: database && queue, database, queue };
}
