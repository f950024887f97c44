import { join } from "node:path";
import { readMigrations } from "@/lib/platform/migrations";
import { findPackageRoot } from "@/lib/platform/package-root";
import { schemaDiff } from "./schema-diff";

const root = findPackageRoot();
const missing = await schemaDiff(readMigrations(root), join(root, "prisma", "schema"));
if (missing !== null) {
  console.error(
    `prisma/schema has changes that no migration makes. Run \`npm run db:migration -- NAME\`.\n\n${missing}`,
  );
  process.exit(1);
}
console.log("The migrations match the schema.");
