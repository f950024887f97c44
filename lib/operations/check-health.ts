import { within } from "@/lib/platform/within";
import type { Site } from "./context";

const PATIENCE_MS = 3000;

function answers(probe: Promise<unknown>): Promise<boolean> {
  return within(PATIENCE_MS, probe).catch(() => false);
}

export async function checkHealth(site: Site): Promise<{ ok: boolean; database: boolean; queue: boolean }> {
  const [database, queue] = await Promise.all([
    answers(site.pool.query("SELECT 1")),
    answers(site.queues.check()),
  ]);
  return { ok: database && queue, database, queue };
}
