import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.mjs";
import { ROOT } from "./stamp.mjs";

/** npm's own record of what it installed, so that an install made by hand counts too. */
const RECORD = "node_modules/.package-lock.json";

function packagesIn(file) {
  return existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file), "utf8")).packages : {};
}

export function isInstalled() {
  const installed = packagesIn(RECORD);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || (path in installed ? installed[path].version === version : optional),
  );
}

export function install() {
  // `npm ci` empties node_modules first, which would pull it from under a running site.
  const how = existsSync(join(ROOT, RECORD)) ? ["install", "--no-save"] : ["ci"];
  // No dependency needs its install script, and Prisma's would try to download an engine.
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // `npm pack --dry-run` hands its flag down to the scripts that it runs.
  run("npm", [...how, ...flags], { npm_config_dry_run: "false" });
}
