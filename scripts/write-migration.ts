/** `npm run db:migration -- NAME` writes what has changed in prisma/schema as a new migration. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readMigrations } from "@/lib/platform/migrations";
import { findPackageRoot } from "@/lib/platform/package-root";
import { schemaDiff } from "./schema-diff";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const name = process.argv[2] ?? "";
if (!/^[a-z][a-z0-9_]*$/.test(name))
  fail("Name the migration in snake_case: npm run db:migration -- add_run_notes");

const root = findPackageRoot();
const migrations = readMigrations(root);
const sql = await schemaDiff(migrations, join(root, "prisma", "schema"));
if (sql === null) fail("The migrations already match the schema, so nothing was written.");

const number = Number.parseInt(migrations.at(-1)?.name ?? "0", 10) + 1;
const target = `${String(number).padStart(4, "0")}_${name}`;
const folder = join(root, "prisma", "migrations", target);
await mkdir(folder);
await writeFile(join(folder, "migration.sql"), sql);
console.log(`Wrote prisma/migrations/${target}/migration.sql.`);
