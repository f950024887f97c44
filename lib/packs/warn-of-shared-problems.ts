import { listed } from "./findings";
import type { PackSplit } from "./pack";
import type { PackReader } from "./pack-reader";

/** A problem that is both public and held out is not held out. */
export function warnOfSharedProblems(reader: PackReader, splits: PackSplit[]): void {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { id } of splits.flatMap((split) => split.problems)) (seen.has(id) ? shared : seen).add(id);
  if (shared.size > 0) reader.findings.warn(`Problem ids in more than one split: ${listed([...shared])}.`);
}
