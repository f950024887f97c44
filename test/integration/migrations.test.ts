import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { openDatabase, openPool } from "@/lib/platform/database";
import { createLog } from "@/lib/platform/log";
import { applyMigrations, readMigrations } from "@/lib/platform/migrations";
import { findPackageRoot } from "@/lib/platform/package-root";
import { createTestDatabase, withClient } from "@/test/support/database";
import { dropSchemas } from "@/test/support/reset-database";

const released = readMigrations(findPackageRoot());
const later = (sql) => [...released, { name: "9999_later", sql, checksum: "later" }];

let database;
const migrate = (migrations = released) =>
  withClient(database.databaseUrl, (client) => applyMigrations(client, migrations));
const query = (sql) => withClient(database.databaseUrl, (client) => client.query(sql));

beforeAll(async () => void (database = await createTestDatabase()));
beforeEach(() => withClient(database.databaseUrl, dropSchemas));
afterAll(() => database.close());

test("when six processes start at once, each migration is applied once, with Prisma's checksum", async () => {
  const applied = await Promise.all(Array.from({ length: 6 }, () => migrate()));
  expect(applied.flat().sort()).toEqual(released.map(({ name }) => name));
  const { rows } = await query("SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1");
  expect(rows).toHaveLength(released.length);
  const file = readFileSync(`${findPackageRoot()}/prisma/migrations/0001_initial/migration.sql`);
  expect(rows[0].checksum).toBe(createHash("sha256").update(file).digest("hex"));
  expect((await query("SELECT FROM bullmq.migration")).rowCount).toBeGreaterThan(0);
});

test("a newer program upgrades the database, and the older one then refuses it", async () => {
  await migrate();
  expect(await migrate(later("CREATE TABLE later ()"))).toEqual(["9999_later"]);
  await expect(migrate()).rejects.toThrow(/newer release.*9999_later/);
});

test("a migration that fails leaves nothing behind", async () => {
  await expect(migrate(later("CREATE TABLE later (); SELECT 1 / 0"))).rejects.toThrow("division by zero");
  expect(await migrate(later("CREATE TABLE later ()"))).toEqual(["9999_later"]);
});

test("a migration that changed after it was applied is refused", async () => {
  await migrate();
  const edited = released.with(0, { ...released[0], checksum: "edited" });
  await expect(migrate(edited)).rejects.toThrow("another version of migration 0001_initial");
});

test("the audit log can only grow", async () => {
  await migrate();
  await query(`INSERT INTO "AuditEvent" (action, "subjectId", detail) VALUES ('run.publish', 'a', '{}')`);
  for (const sql of [
    `UPDATE "AuditEvent" SET action = ''`,
    `DELETE FROM "AuditEvent"`,
    `TRUNCATE "AuditEvent"`,
  ]) {
    await expect(query(sql)).rejects.toThrow("append-only");
  }
});

test("times are right whatever the server's time zone", async () => {
  await migrate();
  const pool = openPool({ connectionString: database.databaseUrl }, createLog("silent"));
  const db = openDatabase(pool);
  const billennium = new Date(1e12);
  await db.rateWindow.create({ data: { key: "prisma", count: 1, endsAt: billennium } });
  await query(`INSERT INTO "RateWindow" VALUES ('sql', 1, to_timestamp(1e9))`);
  const stored = await query(`SELECT extract(epoch FROM "endsAt")::int AS seconds FROM "RateWindow"`);
  const read = await db.rateWindow.findMany();
  await pool.end();
  expect(stored.rows).toEqual([{ seconds: 1e9 }, { seconds: 1e9 }]);
  expect(read.map(({ endsAt }) => endsAt)).toEqual([billennium, billennium]);
});
