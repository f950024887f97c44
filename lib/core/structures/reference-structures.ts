import type { SubquestionKey } from "@/lib/core/answer-key";
import { findSmiles, type FoundSmiles } from "./find-smiles";

export interface Reference extends FoundSmiles {
  /** The rubric line, from 1; null for a figure's description or the stated result. */
  line: number | null;
}

/** Answer keys are immutable and kept in memory, so each is searched once. */
const known = new WeakMap<SubquestionKey, Reference[]>();

export function referenceStructures(key: SubquestionKey): Reference[] {
  const cached = known.get(key);
  if (cached !== undefined) return cached;
  const find = (text: string | null, line: number | null): Reference[] =>
    findSmiles(text ?? "").flatMap((found) => (found.sure ? [{ ...found, line }] : []));
  const references = key.rubric.flatMap((text, at) => find(text, at + 1));
  for (const text of [...key.figures.map(({ description }) => description), key.oracleResult]) {
    references.push(
      ...find(text, null).filter((found) => !references.some(({ written }) => written === found.written)),
    );
  }
  known.set(key, references);
  return references;
}
