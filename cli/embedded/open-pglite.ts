import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";

/** A new database is made beside its place and then moved, so that a crash never leaves half of one. */
export async function openPglite(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  // Without this file PGlite would write a new database over what is left of the old one.
  if (!existsSync(`${folder}/PG_VERSION`)) throw new Error(`${folder} is damaged: it has no PG_VERSION.`);
  return PGlite.create(folder, { startParams: [...PGlite.defaultStartParams, "-c", "TimeZone=UTC"] });
}
