import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findPackageRoot, readRelease } from "@/lib/platform/package-root";

const RELEASES = join(findPackageRoot(), "test", "releases");

/** What each release left for later ones to be checked against: `[version, folder]`. */
export function releaseFolders(): [string, string][] {
  const versions = readdirSync(RELEASES).filter((name) => /^\d/.test(name));
  if (versions.length === 0)
    throw new Error("No release is recorded: run `npm run release:fixture` and `npm run release:openapi`.");
  return versions.map((version) => [version, join(RELEASES, version)]);
}

export function currentReleaseFolder(): string {
  const folder = join(RELEASES, readRelease(findPackageRoot()));
  mkdirSync(folder, { recursive: true });
  return folder;
}
