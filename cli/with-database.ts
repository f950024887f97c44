import { existsSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { ArgusError } from "@/lib/core/argus-error";
import { applyMigrations, readMigrations } from "@/lib/platform/migrations";
import type { ResolvedSettings } from "@/lib/platform/platform";
import type { Settings } from "@/lib/platform/settings";
import { generatedSecret, prepareDataFolder } from "./data-folder";
import { leaseDatabase } from "./embedded/lease-database";

const CONNECT_MS = 10_000;

async function connect(connectionString: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS });
    await client.on("error", () => undefined).connect();
    return client;
  } catch (error) {
    // The host alone, since the URL holds a password.
    const { message, code } = error as NodeJS.ErrnoException;
    const place = new URL(connectionString).host;
    throw new ArgusError(
      "unavailable",
      `Cannot connect to Postgres at ${place} (${message || code}): check DATABASE_URL.`,
    );
  }
}

async function withClient<T>(
  url: string,
  doing: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = await connect(url);
  try {
    return await work(client);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new ArgusError("unavailable", `Cannot ${doing} the database: ${error.message}.`);
  } finally {
    await client.end();
  }
}

async function withResolved<T>(
  settings: Settings,
  work: (settings: ResolvedSettings) => Promise<T>,
): Promise<T> {
  const { databaseUrl, secret, dataDir } = settings;
  if (databaseUrl !== null && secret !== null) return work({ ...settings, databaseUrl, secret });

  prepareDataFolder(dataDir);
  if (!existsSync(join(dataDir, "database")))
    console.error(`Creating the embedded database in ${dataDir}...`);
  const lease = await leaseDatabase(settings, console.error);
  try {
    return await work({ ...settings, databaseUrl: lease.url, secret: secret ?? generatedSecret(dataDir) });
  } finally {
    await lease.release();
  }
}

/** Runs `work` on one connection to the database as it is, without migrating it. */
export function withConnection<T>(
  settings: Settings,
  work: (client: pg.Client, settings: ResolvedSettings) => Promise<T>,
): Promise<T> {
  return withResolved(settings, (resolved) =>
    withClient(resolved.databaseUrl, "use", (client) => work(client, resolved)),
  );
}

/** Runs `work` with the database up and migrated, and says which migrations that took. */
export function withDatabase<T>(
  settings: Settings,
  work: (settings: ResolvedSettings, applied: string[]) => Promise<T>,
): Promise<T> {
  return withResolved(settings, async (resolved) => {
    const migrations = readMigrations(settings.packageRoot);
    return work(
      resolved,
      await withClient(resolved.databaseUrl, "migrate", (client) => applyMigrations(client, migrations)),
    );
  });
}
