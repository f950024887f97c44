import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds examples/, prisma/ and dist/. It is searched for, since bundles sit at other depths than this file. */
export function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(/* turbopackIgnore: true */ folder, "prisma", "migrations"))) {
    if (dirname(folder) === folder) throw new Error("Missing prisma/migrations in this installation.");
    folder = dirname(folder);
  }
  return folder;
}

export function readRelease(packageRoot: string): string {
  const manifest = readFileSync(join(/* turbopackIgnore: true */ packageRoot, "package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}
