import { ArgusError } from "@/lib/core/argus-error";
import { readSettings } from "@/lib/platform/settings";
import type { Site } from "./context";
import { openSite } from "./open-site";

/** On `globalThis`, since Next.js bundles a module once for pages and again for routes. */
const SLOT = Symbol.for("argusboard.site");
const slots = globalThis as { [SLOT]?: Site };

/** For a program that hosts the web routes in its own process. */
export function setCurrentSite(site: Site): void {
  slots[SLOT] = site;
}

/** The web process's site. The `argusboard` command resolves the database and the secret before it starts one. */
export function currentSite(): Site {
  if (slots[SLOT] !== undefined) return slots[SLOT];
  const { databaseUrl, secret, ...settings } = readSettings();
  if (databaseUrl === null || secret === null) {
    throw new ArgusError("unavailable", "Start the site with `argusboard start` or `argusboard web`.");
  }
  return (slots[SLOT] = openSite({ ...settings, databaseUrl, secret }));
}
