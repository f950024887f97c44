import { ArgusError } from "@/lib/core/argus-error";
import { openSite } from "@/lib/operations/open-site";
import { requireOperator } from "@/lib/operations/permissions";
import { resealSecrets, type ResealReport } from "@/lib/operations/secrets/reseal-secrets";
import { applyMigrations, applyNext, exclusively, readMigrations } from "@/lib/platform/migrations";
import { fingerprintOf } from "@/lib/platform/secrets";
import { auditSite, PORTABLE_SESSION, type BackupContext } from "./backup-context";
import { namedIn, readTables } from "./catalogue";
import { migrationsOf } from "./check-backup";
import { clearUnusedSite } from "./clear-unused-site";
import { loadTables } from "./load-tables";
import type { Manifest } from "./manifest";
import { openArchive, type Archive } from "./open-archive";

export interface RestoreOptions {
  /** Go on though the backup's secret is not to be had. */
  secretLost?: boolean;
  /** Puts the backup's secret in the place of the data folder's own. */
  adoptSecret(secret: string): void;
}

export interface Restored {
  manifest: Manifest;
  /** The migrations that are later than the backup. */
  applied: string[];
  keys: ResealReport;
  /** Whether those who were signed in still are. */
  sessionsKept: boolean;
}

/** The secret that the backup's keys are sealed under, if it is to be had. */
function secretOf({ manifest, secret }: Archive, { settings }: BackupContext): string | undefined {
  return [secret, settings.secret, settings.previousSecret]
    .filter((candidate) => candidate !== null)
    .find((candidate) => fingerprintOf(candidate) === manifest.secret.fingerprint);
}

function wrongSecret({ secretIsGenerated }: BackupContext): ArgusError {
  const fault = secretIsGenerated
    ? "The backed-up site had an ARGUS_SECRET, and none is set"
    : "ARGUS_SECRET is not the one that the backed-up site had";
  return new ArgusError(
    "invalid",
    `${fault}, so nothing was restored. Set it to that secret. If that is lost, add --secret-lost: everyone must then sign in again, and every endpoint's key be entered again.`,
  );
}

async function reseal(
  ctx: BackupContext,
  secret: string,
  previousSecret: string | null,
): Promise<ResealReport> {
  const site = openSite({ ...ctx.settings, redisUrl: null, secret, previousSecret });
  return resealSecrets({ ...site, actor: ctx.actor }).finally(() => site.close());
}

/**
 * One transaction makes the database what it was at the backup. Later migrations follow as in any upgrade.
 * The queue is not restored: the workers' sweep rebuilds it.
 */
export async function restoreBackup(
  ctx: BackupContext,
  file: string,
  options: RestoreOptions,
): Promise<Restored> {
  requireOperator(ctx.actor);
  const { client, settings } = ctx;
  const known = readMigrations(settings.packageRoot);
  const archive = await openArchive(file);
  try {
    const { manifest } = archive;
    const migrations = migrationsOf(manifest, known);
    const oldSecret = secretOf(archive, ctx);
    if (oldSecret === undefined && !options.secretLost) throw wrongSecret(ctx);
    const secret = (ctx.secretIsGenerated ? archive.secret : null) ?? settings.secret;

    await exclusively(client, async () => {
      await client.query(PORTABLE_SESSION);
      await clearUnusedSite(client, known);
      while ((await applyNext(client, migrations)) !== null);
      await loadTables(client, (await readTables(client)).filter(namedIn(migrations)), archive);
      await auditSite(client, "site.restore", { release: manifest.release, made_at: manifest.created_at });
      // Before the commit: an empty site needs no secret, but a restored one does.
      if (secret !== settings.secret) options.adoptSecret(secret);
    });
    const applied = await applyMigrations(client, known);
    const keys = await reseal(
      ctx,
      secret,
      oldSecret === secret ? settings.previousSecret : (oldSecret ?? null),
    );
    const sessionsKept = oldSecret !== undefined && [secret, settings.previousSecret].includes(oldSecret);
    return { manifest, applied, keys, sessionsKept };
  } finally {
    archive.close();
  }
}
