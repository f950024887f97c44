import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import pg from "pg";
import { leaseDatabase } from "@/cli/embedded/lease-database";
import { applyMigrations, readMigrations } from "@/lib/platform/migrations";
import { findPackageRoot } from "@/lib/platform/package-root";
import { stampOf } from "@/scripts/build/stamp.mjs";
import { deleteRows, dropSchemas, schemaStamp } from "./reset-database";

export interface TestDatabase {
  databaseUrl: string;
  redisUrl: string | null;
  close(): Promise<void>;
}

const packageRoot = findPackageRoot();
const TEMPLATES = join(packageRoot, "node_modules", ".cache", "argusboard-templates");
const HOUR_MS = 3_600_000;

export async function withClient<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(url).on("error", () => undefined);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export function migrateDatabase(url: string): Promise<string[]> {
  return withClient(url, (client) => applyMigrations(client, readMigrations(packageRoot)));
}

async function removeOldTemplates() {
  for (const name of await readdir(TEMPLATES)) {
    const found = await stat(join(TEMPLATES, name)).catch(() => null);
    if (found && Date.now() - found.mtimeMs > HOUR_MS)
      await rm(join(TEMPLATES, name), { recursive: true, force: true });
  }
}

/** A migrated embedded database to copy, since making one takes seconds. */
export async function ensureTemplate(): Promise<string> {
  const template = join(TEMPLATES, stampOf(["prisma/migrations", "package-lock.json"]).slice(0, 16));
  if (existsSync(template)) return template;
  await mkdir(TEMPLATES, { recursive: true });
  await removeOldTemplates();
  const dataDir = await mkdtemp(join(TEMPLATES, "draft-"));
  const lease = await leaseDatabase({ dataDir, packageRoot });
  await migrateDatabase(lease.url).finally(() => lease.release());
  await rename(join(dataDir, "database"), template).catch((error) => {
    if (!existsSync(template)) throw error;
  });
  await rm(dataDir, { recursive: true });
  return template;
}

/** A data folder that holds a migrated embedded database. The caller removes it. */
export async function createDataDir(parent = tmpdir()): Promise<string> {
  const dataDir = await mkdtemp(join(parent, "argus-test-"));
  await cp(await ensureTemplate(), join(dataDir, "database"), { recursive: true });
  return dataDir;
}

/**
 * A new process spends its first seconds compiling Postgres, so under Vitest each is emptied and used again. They
 * end with the test process, and the global set-up then removes this folder.
 */
const KEPT_IN = process.env.ARGUS_TEST_KEPT_DATABASES;
const spares: { url: string; stamp: string }[] = [];

async function takeKept() {
  const spare = spares.pop();
  if (spare === undefined) {
    const { url } = await leaseDatabase({ dataDir: await createDataDir(KEPT_IN), packageRoot });
    return url;
  }
  await withClient(spare.url, async (client) => {
    if ((await schemaStamp(client)) === spare.stamp) return deleteRows(client);
    await dropSchemas(client);
    await applyMigrations(client, readMigrations(packageRoot));
  });
  return spare.url;
}

async function keptDatabase() {
  const url = await takeKept();
  const kept = { url, stamp: await withClient(url, schemaStamp) };
  return { url, close: async () => void (spares.includes(kept) || spares.push(kept)) };
}

async function embeddedDatabase() {
  if (KEPT_IN) return keptDatabase();
  const dataDir = await createDataDir();
  const lease = await leaseDatabase({ dataDir, packageRoot });
  return {
    url: lease.url,
    async close() {
      await lease.release();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** An empty database on a real server. */
export async function createPostgresDatabase(serverUrl: string) {
  const name = `argus_test_${randomBytes(8).toString("hex")}`;
  await withClient(serverUrl, (client) => client.query(`CREATE DATABASE ${name}`));
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return {
    url: url.href,
    async close() {
      await withClient(serverUrl, (client) => client.query(`DROP DATABASE ${name} WITH (FORCE)`));
    },
  };
}

/** One of the server's numbered databases, emptied. Number 0 records which are taken. */
async function redisDatabase(serverUrl: string) {
  const url = new URL(serverUrl);
  url.pathname = "/0";
  const redis = new Redis(url.href);
  const [, count] = (await redis.config("GET", "databases")) as string[];
  for (let number = 1; number < Number(count); number++) {
    const claim = `argus-test-database:${number}`;
    if ((await redis.set(claim, process.pid, "PX", HOUR_MS, "NX")) === null) continue;
    const empty = () => redis.multi().select(number).flushdb().select(0);
    await empty().exec();
    url.pathname = `/${number}`;
    return {
      url: url.href,
      async close() {
        await empty().del(claim).exec();
        redis.disconnect();
      },
    };
  }
  redis.disconnect();
  throw new Error("Every database of ARGUS_TEST_REDIS_URL is taken.");
}

/** Fresh and migrated: embedded, unless ARGUS_TEST_DATABASE_URL and ARGUS_TEST_REDIS_URL name servers kept for tests. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const { ARGUS_TEST_DATABASE_URL: postgresServer, ARGUS_TEST_REDIS_URL: redisServer } = process.env;
  const database = postgresServer ? await createPostgresDatabase(postgresServer) : await embeddedDatabase();
  if (postgresServer) await migrateDatabase(database.url);
  const redis = redisServer ? await redisDatabase(redisServer) : null;
  return {
    databaseUrl: database.url,
    redisUrl: redis?.url ?? null,
    async close() {
      await redis?.close();
      await database.close();
    },
  };
}

/** For skipping tests of data folders, which the embedded run has covered. */
export const ON_SERVERS = process.env.ARGUS_TEST_DATABASE_URL !== undefined;
