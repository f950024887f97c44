/**
 * `npm run db:migration -- NAME` writes what has changed in prisma/schema as a new migration, or rewrites the
 * newest if it has that name. With no name it rewrites the initial one, which is safe only before the first release.
 */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readMigrations } from "@/lib/platform/migrations";
import { findPackageRoot } from "@/lib/platform/package-root";
import { schemaDiff } from "./schema-diff";

const INITIAL = "0001_initial";
const FIRST_RELEASE = [INITIAL, "0002_append_only_audit"];

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function folderName(name: string | undefined, existing: string[]): string {
  if (name === undefined) {
    if (existing.every((other) => FIRST_RELEASE.includes(other))) return INITIAL;
    fail("Later migrations build on the initial one. Name a new one: npm run db:migration -- add_something");
  }
  if (!/^[a-z][a-z0-9_]*$/.test(name)) fail("A migration's name is in snake_case, such as add_run_notes.");
  const newest = existing.at(-1) ?? "0000";
  if (newest.slice(5) === name && !FIRST_RELEASE.includes(newest)) return newest;
  return `${String(Number.parseInt(newest, 10) + 1).padStart(4, "0")}_${name}`;
}

const root = findPackageRoot();
const migrations = readMigrations(root);
const target = folderName(
  process.argv[2],
  migrations.map(({ name }) => name),
);
const earlier = migrations.filter(({ name }) => name < target);
const sql = await schemaDiff(earlier, join(root, "prisma", "schema"));
if (sql === null) fail("The earlier migrations already match the schema, so nothing was written.");

const folder = join(root, "prisma", "migrations", target);
await mkdir(folder, { recursive: true });
await writeFile(join(folder, "migration.sql"), sql);
console.log(`Wrote prisma/migrations/${target}/migration.sql.`);
