import { findSmiles, type FoundSmiles } from "./find-smiles";
import { componentsOf, readSmiles } from "./read-smiles";
import type { Reference } from "./reference-structures";
import { RELATIONS, type Comparison, type StructureFinding } from "./relation";

/** Null where RDKit could not finish. */
export type Relate = (a: string, b: string) => Promise<Comparison | null>;

/** Only isomers reach RDKit, so an honest answer needs few. */
const MOST_COMPARISONS = 300;
const NEAREST_TRIED = 3;

interface Candidate extends FoundSmiles {
  /** The string that it is one molecule of. */
  mixture?: string;
}

function candidatesIn(answer: string): Candidate[] {
  return findSmiles(answer).flatMap((found) => {
    const parts = componentsOf(found.written).filter((part) => part !== found.written);
    return [
      found,
      ...parts.flatMap((written) => {
        const smiles = readSmiles(written);
        return smiles ? [{ ...smiles, written, sure: found.sure, mixture: found.written }] : [];
      }),
    ];
  });
}

/** The atoms that one has and the other lacks. Both lists are sorted. */
function distance(a: string[], b: string[]): number {
  let [i, j, shared] = [0, 0, 0];
  for (let [x, y] = [a[0], b[0]]; x !== undefined && y !== undefined; [x, y] = [a[i], b[j]]) {
    if (x === y) shared++;
    if (x <= y) i++;
    if (x >= y) j++;
  }
  return a.length + b.length - 2 * shared;
}

/** Where a salt's parts may come from: one mixture, or the strings that hold nothing else. Never from two other salts. */
function poolsFor(parts: string[], candidates: Candidate[]): Candidate[][] {
  const wanted = new Set(parts.map((part) => readSmiles(part)?.atoms.join()));
  const mixtures = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const { mixture } = candidate;
    if (mixture !== undefined) mixtures.set(mixture, [...(mixtures.get(mixture) ?? []), candidate]);
  }
  const pools = [...mixtures.values()];
  const pure = pools.filter((pool) => pool.every(({ atoms }) => wanted.has(atoms.join())));
  return [
    [...candidates.filter(({ mixture }) => mixture === undefined), ...pure.flat()],
    ...pools.filter((pool) => pool.length > parts.length),
  ];
}

/** For each reference, the answer's closest structure. After one comparison is given up, no more are tried. */
export async function matchStructures(
  references: Reference[],
  answer: string,
  relate: Relate,
): Promise<StructureFinding[]> {
  if (references.length === 0) return [];
  // A later structure is more often the final one.
  const candidates = candidatesIn(answer).reverse();
  let budget = MOST_COMPARISONS;
  let gaveUp = false;
  async function compare(a: string, b: string): Promise<Comparison> {
    const comparison = gaveUp || budget-- <= 0 ? null : await relate(a, b);
    gaveUp ||= comparison === null;
    return comparison ?? { relation: "unreadable" };
  }

  async function matchOf(
    written: string,
    pool: Candidate[] = candidates,
  ): Promise<(Comparison & { answer: string }) | null> {
    const atoms = readSmiles(written)?.atoms ?? [];
    let best: (Comparison & { answer: string }) | null = null;
    for (const candidate of pool.filter((each) => distance(each.atoms, atoms) === 0)) {
      const comparison = await compare(written, candidate.written);
      if (RELATIONS.indexOf(comparison.relation) < RELATIONS.indexOf(best?.relation ?? "different"))
        best = { ...comparison, answer: candidate.written };
      if (best?.relation === "same" && !best.resonance) break;
    }
    return best;
  }

  /** A salt or a mixture may be given one molecule at a time. A molecule of a mixture counts once. */
  async function matchOfParts(written: string): Promise<(Comparison & { answer: string }) | null> {
    const parts = componentsOf(written);
    for (const pool of parts.length > 1 ? poolsFor(parts, candidates) : []) {
      const answers: string[] = [];
      for (const part of parts) {
        const match = await matchOf(part, pool);
        if (match?.relation !== "same") break;
        answers.push(match.answer);
        const used = pool.findIndex((each) => each.written === match.answer && each.mixture !== undefined);
        if (used >= 0) pool.splice(used, 1);
      }
      if (answers.length === parts.length) return { relation: "same", answer: answers.join(".") };
    }
    return null;
  }

  const findings: StructureFinding[] = [];
  for (const { line, written } of references) {
    const match = (await matchOf(written)) ?? (await matchOfParts(written));
    const claim = gaveUp && match?.relation !== "same" ? null : match;
    findings.push({ line, reference: written, answer: null, relation: "unreadable", ...claim });
  }

  const matched = new Set(findings.map((finding) => finding.answer));
  for (const [at, finding] of findings.entries()) {
    if (finding.answer !== null) continue;
    const away = ({ atoms, written }: FoundSmiles): number =>
      distance(atoms, references[at]?.atoms ?? []) + (matched.has(written) ? 1000 : 0);
    const nearest = candidates.filter(({ sure }) => sure).map((each) => ({ ...each, away: away(each) }));
    for (const { written } of nearest.sort((a, b) => a.away - b.away).slice(0, NEAREST_TRIED)) {
      if ((await compare(finding.reference, written)).relation !== "different") continue;
      Object.assign(finding, { answer: written, relation: "different" });
      break;
    }
    if (gaveUp && finding.answer === null) finding.unchecked = true;
  }
  return findings;
}
