import { PART_NAMES } from "@/lib/core/partition";

export const DEFAULT_SPLIT = "main";

/** Names of benchmarks and splits go into URLs. */
export const URL_NAME = /^[a-z0-9][a-z0-9._-]{0,63}$/;
export const URL_NAME_RULE =
  "must be up to 64 lower-case letters, digits, dots, hyphens or underscores, and start with a letter or digit";

export function isReleaseSplit(name: string): boolean {
  return PART_NAMES.some((split) => split === name.toLowerCase());
}

/** A pack that is one split takes its folder's name only where that is plainly a split's. */
export function splitOfFolder(folderName: string | null): string {
  return folderName !== null && isReleaseSplit(folderName) ? folderName.toLowerCase() : DEFAULT_SPLIT;
}

export function bySplitOrder(a: string, b: string): number {
  const rank = (name: string): number => {
    const index = PART_NAMES.findIndex((split) => split === name);
    return index < 0 ? PART_NAMES.length : index;
  };
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}
