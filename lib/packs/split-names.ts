/** The splits of a release, in the order that reports list them. */
export const RELEASE_SPLITS = ["dev", "test", "private"] as const;

export const DEFAULT_SPLIT = "main";

/** Names of benchmarks and splits go into URLs. */
export const URL_NAME = /^[a-z0-9][a-z0-9._-]{0,63}$/;
export const URL_NAME_RULE =
  "must be up to 64 lower-case letters, digits, dots, hyphens or underscores, and start with a letter or digit";

export function isReleaseSplit(name: string): boolean {
  return RELEASE_SPLITS.some((split) => split === name.toLowerCase());
}

export function bySplitOrder(a: string, b: string): number {
  const rank = (name: string): number => {
    const index = RELEASE_SPLITS.findIndex((split) => split === name);
    return index < 0 ? RELEASE_SPLITS.length : index;
  };
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}
