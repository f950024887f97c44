import { mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { findPackageRoot } from "@/lib/platform/package-root";
import { createDataDir, withClient } from "@/test/support/database";
import { databasePids } from "@/test/support/processes";
import { leaseDatabase } from "./lease-database";

let dataDir;
const leases = [];

async function lease(folder = dataDir) {
  const taken = await leaseDatabase({ dataDir: folder, packageRoot: findPackageRoot() });
  leases.push(taken);
  return taken;
}

const rows = (url, sql) => withClient(url, async (client) => (await client.query(sql)).rows);

beforeEach(async () => void (dataDir = await createDataDir()));
afterEach(async () => {
  await Promise.all(leases.splice(0).map((taken) => taken.release()));
  rmSync(dataDir, { recursive: true });
});

test("users share one process, which lives until the last has gone", async () => {
  const [first, second, third] = await Promise.all([lease(), lease(), lease()]);
  await expect.poll(() => databasePids(dataDir), { timeout: 10_000 }).toHaveLength(1);
  await rows(first.url, "CREATE TABLE notes AS SELECT 7 AS n");
  await first.release();
  await second.release();
  expect(await rows(third.url, "SELECT n FROM notes")).toEqual([{ n: 7 }]);
  await third.release();
  await expect.poll(() => databasePids(dataDir)).toEqual([]);
});

test("after kill -9 it comes back at the same address with what was committed, and no more", async () => {
  const { url } = await lease();
  await rows(url, "CREATE TABLE notes AS SELECT 1 AS n");
  await withClient(url, async (client) => {
    await client.query("BEGIN; INSERT INTO notes VALUES (2)");
    process.kill(databasePids(dataDir)[0], "SIGKILL");
  });
  await expect.poll(() => rows(url, "SELECT n FROM notes"), { timeout: 40_000 }).toEqual([{ n: 1 }]);
});

test("a data folder too long for a socket's path works, for its owner only", async () => {
  const long = join(dataDir, "a folder with spaces, 100% é & more ".repeat(4).trim());
  mkdirSync(long);
  renameSync(join(dataDir, "database"), join(long, "database"));
  const { url } = await lease(long);
  expect(await rows(url, "SELECT 1 AS n")).toEqual([{ n: 1 }]);
  expect(statSync(join(long, "run")).mode & 0o777).toBe(0o700);
  expect(statSync(join(long, "run", ".s.PGSQL.5432")).mode & 0o777).toBe(0o600);
  rmSync(new URL(url).searchParams.get("host"));
});

test("a damaged database is reported and not written over", async () => {
  rmSync(join(dataDir, "database", "PG_VERSION"));
  await expect(lease()).rejects.toThrow(`did not start: see ${join(dataDir, "database.log")}`);
  expect(readFileSync(join(dataDir, "database.log"), "utf8")).toContain("is damaged");
});
