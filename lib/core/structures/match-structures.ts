import { findSmiles, type FoundSmiles } from "./find-smiles";
import { componentsOf, readSmiles } from "./read-smiles";
import type { Reference } from "./reference-structures";
import { RELATIONS, type Comparison, type StructureFinding } from "./relation";

/** Null where RDKit could not finish. */
export type Relate = (a: string, b: string) => Promise<Comparison | null>;

/** Only isomers reach RDKit, so an honest answer needs few. */
const MOST_COMPARISONS = 300;
const NEAREST_TRIED = 3;

function candidatesIn(answer: string): FoundSmiles[] {
  return findSmiles(answer).flatMap((found) => {
    const parts = componentsOf(found.written).filter((part) => part !== found.written);
    return [
      found,
      ...parts.flatMap((written) => {
        const smiles = readSmiles(written);
        return smiles ? [{ ...smiles, written, sure: found.sure }] : [];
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

  async function matchOf(written: string): Promise<(Comparison & { answer: string }) | null> {
    const atoms = readSmiles(written)?.atoms ?? [];
    let best: (Comparison & { answer: string }) | null = null;
    for (const candidate of candidates.filter((each) => distance(each.atoms, atoms) === 0)) {
      const comparison = await compare(written, candidate.written);
      if (RELATIONS.indexOf(comparison.relation) < RELATIONS.indexOf(best?.relation ?? "different"))
        best = { ...comparison, answer: candidate.written };
      if (best?.relation === "same" && !best.resonance) break;
    }
    return best;
  }

  /** A salt or a mixture may be given one molecule at a time. */
  async function matchOfParts(written: string): Promise<(Comparison & { answer: string }) | null> {
    const parts = componentsOf(written);
    const answers: string[] = [];
    for (const part of parts.length > 1 ? parts : []) {
      const match = await matchOf(part);
      if (match?.relation === "same") answers.push(match.answer);
    }
    return answers.length === parts.length ? { relation: "same", answer: answers.join(".") } : null;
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
