import type pg from "pg";
import type { Actor } from "@/lib/operations/context";
import type { ResolvedSettings } from "@/lib/platform/platform";

/** In place of a `Context`: these operations need no queue, and work on a database of any earlier release. */
export interface BackupContext {
  actor: Actor;
  settings: ResolvedSettings;
  client: pg.ClientBase;
  /** Whether the secret is the data folder's own, and not ARGUS_SECRET. */
  secretIsGenerated: boolean;
}

/** Plain SQL, since the Prisma client knows only this release's schema. */
export async function auditSite(
  client: pg.ClientBase,
  action: "site.back_up" | "site.restore",
  detail: Record<string, unknown>,
): Promise<void> {
  await client.query(`INSERT INTO "AuditEvent" (action, "subjectId", detail) VALUES ($1, 'site', $2)`, [
    action,
    JSON.stringify(detail),
  ]);
}

/** Values travel as text, so each side must spell them alike whatever its server's defaults. */
export const PORTABLE_SESSION = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex';
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;
