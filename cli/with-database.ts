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

async function migrate({ databaseUrl, packageRoot }: ResolvedSettings): Promise<string[]> {
  const client = await connect(databaseUrl);
  try {
    return await applyMigrations(client, readMigrations(packageRoot));
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new ArgusError("unavailable", `Cannot migrate the database: ${error.message}.`);
  } finally {
    await client.end();
  }
}

/** Runs `work` with the database up and migrated, and says which migrations that took. */
export async function withDatabase<T>(
  settings: Settings,
  work: (settings: ResolvedSettings, applied: string[]) => Promise<T>,
): Promise<T> {
  const { databaseUrl, secret, dataDir } = settings;
  const run = async (resolved: ResolvedSettings): Promise<T> => work(resolved, await migrate(resolved));
  if (databaseUrl !== null && secret !== null) return run({ ...settings, databaseUrl, secret });

  prepareDataFolder(dataDir);
  if (!existsSync(join(dataDir, "database")))
    console.error(`Creating the embedded database in ${dataDir}...`);
  const lease = await leaseDatabase(settings, console.error);
  try {
    return await run({ ...settings, databaseUrl: lease.url, secret: secret ?? generatedSecret(dataDir) });
  } finally {
    await lease.release();
  }
}
