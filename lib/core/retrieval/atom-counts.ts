import type { AnswerAtom } from "@/lib/core/judging/verdict";

export interface AtomCounts {
  /** Distinct gold atoms that the answer states. */
  tp: number;
  /** Atoms of the answer that match none. */
  fp: number;
  /** Gold atoms that it leaves out. */
  fn: number;
}

export function countAtoms(atoms: readonly AnswerAtom[], goldAtoms: number): AtomCounts {
  const tp = new Set(atoms.flatMap(({ matches }) => matches ?? [])).size;
  return { tp, fp: atoms.filter(({ matches }) => matches === null).length, fn: goldAtoms - tp };
}

export function isExactMatch({ fp, fn }: AtomCounts): boolean {
  return fp === 0 && fn === 0;
}

export function sumCounts(all: readonly AtomCounts[]): AtomCounts {
  const sum = (field: keyof AtomCounts): number => all.reduce((total, counts) => total + counts[field], 0);
  return { tp: sum("tp"), fp: sum("fp"), fn: sum("fn") };
}

/**
 * The counts that agree with an item's score, which a panel or a person may have set. A score of 1 is every gold
 * atom and no other. A 0 is the mean of the verdicts that found fault; where a person overruled them all, nothing
 * in the answer stands. A score in between, from a panel that split evenly, mixes the two.
 */
export function standingCounts(
  score: number,
  verdicts: readonly AnswerAtom[][],
  goldAtoms: number,
): AtomCounts {
  const faulted = verdicts
    .map((atoms) => countAtoms(atoms, goldAtoms))
    .filter((counts) => !isExactMatch(counts));
  const wrong =
    faulted.length > 0 ? faulted : [{ tp: 0, fp: verdicts.length > 0 ? goldAtoms : 0, fn: goldAtoms }];
  const { tp, fp, fn } = sumCounts(wrong);
  const share = (1 - score) / wrong.length;
  return { tp: score * goldAtoms + share * tp, fp: share * fp, fn: share * fn };
}
