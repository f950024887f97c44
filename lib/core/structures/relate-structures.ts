import { flatSmiles, neighboursOf, readMolecule, symbolOf, type Molecule, type RDKit } from "./molecule";
import { readSmiles } from "./read-smiles";
import { RELATIONS, type Comparison } from "./relation";
import { hydrogenDonors, resonanceKey, tautomerKey } from "./skeleton";

/** The arrows of a reaction. `->` is a dative bond. */
const ARROW = /(?<!-)>/;

const hydrogensOn = (molecule: Molecule, carbon: boolean): number =>
  molecule.atoms.reduce((sum, { z, impHs = 0 }) => sum + ((z === undefined) === carbon ? impHs : 0), 0);

/** Each atom with its neighbours and how branched they are. All but `different` pairs share it, and it costs little. */
function outlineOf(molecule: Molecule): string {
  const hydrogen = molecule.atoms.map((atom) => symbolOf(atom) === "H");
  const neighbours = neighboursOf(molecule).map((each) => each.filter((at) => !hydrogen[at]));
  const names = molecule.atoms.map((atom, at) => `${symbolOf(atom)}${neighbours[at]?.length}`);
  const surroundings = neighbours.map((each, at) => `${names[at]}:${each.map((next) => names[next]).sort()}`);
  return surroundings
    .filter((_, at) => !hydrogen[at])
    .sort()
    .join(" ");
}

function areTautomers(rdkit: RDKit, a: Molecule, b: Molecule): boolean {
  const moved = hydrogensOn(a, true) - hydrogensOn(b, true);
  if (Math.abs(moved) > 1 || moved !== hydrogensOn(b, false) - hydrogensOn(a, false)) return false;
  if (moved === 0) {
    // Two that differ only in where a charge sits have moved no hydrogen.
    const uncharged = ({ atoms, bonds }: Molecule): string =>
      resonanceKey(rdkit, { atoms: atoms.map((atom) => ({ ...atom, chg: 0 })), bonds }, false);
    return tautomerKey(rdkit, a) === tautomerKey(rdkit, b) && uncharged(a) !== uncharged(b);
  }
  const [keto, enol] = moved > 0 ? [a, b] : [b, a];
  const wanted = tautomerKey(rdkit, enol);
  return hydrogenDonors(keto).some((donor) => tautomerKey(rdkit, keto, donor) === wanted);
}

function relateMolecules(rdkit: RDKit, a: Molecule, b: Molecule): Comparison {
  if (a.canonical === b.canonical) return { relation: "same" };
  if (outlineOf(a) !== outlineOf(b)) return { relation: "different" };
  if (flatSmiles(rdkit, a) === flatSmiles(rdkit, b)) return { relation: "stereo_differs" };
  if (resonanceKey(rdkit, a, false) === resonanceKey(rdkit, b, false)) {
    // A skeleton cannot hold the geometry at a metal.
    const geometry = /@[A-Z]{2}/.test(a.canonical + b.canonical);
    const alike = !geometry && resonanceKey(rdkit, a, true) === resonanceKey(rdkit, b, true);
    return { relation: alike ? "same" : "stereo_differs", resonance: true };
  }
  return { relation: areTautomers(rdkit, a, b) ? "tautomer" : "different" };
}

function relateSides(rdkit: RDKit, first: string, second: string): Comparison {
  const [a, b] = [readSmiles(first), readSmiles(second)];
  const [one, other] = [a && readMolecule(rdkit, a), b && readMolecule(rdkit, b)];
  if (!a || !b || !one || !other) return { relation: "unreadable" };
  if (a.atoms.join() !== b.atoms.join()) return { relation: "different" };
  return relateMolecules(rdkit, one, other);
}

/** Two reactions are as far apart as their furthest sides. */
export function relateStructures(rdkit: RDKit, a: string, b: string): Comparison {
  const sidesOf = (written: string): string[] => written.split(ARROW).filter((side) => side !== "");
  const [left, right] = [sidesOf(a), sidesOf(b)];
  if ([left, right].some(({ length }) => length === 0 || length > 3)) return { relation: "unreadable" };
  const sides =
    left.length === right.length
      ? left.map((side, at) => relateSides(rdkit, side, right[at] ?? ""))
      : [
          { relation: "different" } as const,
          ...[...left, ...right].map((side) => relateSides(rdkit, side, side)),
        ];
  return sides.reduce((x, y) => (RELATIONS.indexOf(y.relation) > RELATIONS.indexOf(x.relation) ? y : x));
}
