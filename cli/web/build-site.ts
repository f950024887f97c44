import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * In a checkout, builds the pages if they are missing or stale. This waits until the port and the data
 * folder are known to be free, so that a second start never rebuilds the pages of a running site.
 */
export async function buildSite(packageRoot: string): Promise<void> {
  const builder = join(packageRoot, "scripts", "build", "ensure-built.mjs");
  if (!existsSync(builder) || process.env.ARGUS_SKIP_BUILD) return;
  const { ensureBuilt } = await import(pathToFileURL(builder).href);
  await ensureBuilt(["web"]);
}
