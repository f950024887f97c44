import type { MainModule, Mol } from "@rdkit/rdkit";
import { LRUCache } from "lru-cache";
import { ELEMENTS, isMetal } from "./elements";
import type { Smiles } from "./read-smiles";

export type RDKit = Pick<MainModule, "get_mol">;

/** RDKit's JSON, which leaves out what has its default value. */
export interface Graph {
  atoms: { z?: number; impHs?: number; chg?: number; nRad?: number; isotope?: number; stereo?: string }[];
  bonds: { atoms: [number, number]; bo?: number; stereo?: string }[];
}

export interface Molecule extends Graph {
  canonical: string;
  /** Those under which RDKit reads it. */
  options: string;
}

const STRICT = "{}";
export const UNCHECKED = JSON.stringify({ sanitize: false, kekulize: false });

/** WebAssembly's memory is not collected, so a molecule never outlives its use. */
export function withMol<T>(rdkit: RDKit, source: string, options: string, read: (mol: Mol) => T): T | null {
  const mol = rdkit.get_mol(source, options);
  if (!mol) return null;
  try {
    return read(mol);
  } finally {
    mol.delete();
  }
}

export const symbolOf = ({ z = 6 }: Graph["atoms"][number]): string => ELEMENTS[z] ?? "*";

export function neighboursOf({ atoms, bonds }: Graph): number[][] {
  const neighbours = atoms.map((): number[] => []);
  for (const {
    atoms: [a, b],
  } of bonds) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  return neighbours;
}

export function graphOf(mol: Mol): Graph {
  const [{ atoms, bonds = [] }] = (JSON.parse(mol.get_json()) as { molecules: [Partial<Graph>] }).molecules;
  return { atoms: atoms ?? [], bonds };
}

/** Chemists break the rules of valence at metals and hydrogen bonds. A five-bonded carbon elsewhere is a mistake. */
function excusesValences(graph: Graph): boolean {
  const neighbours = neighboursOf(graph);
  const loose = graph.atoms.map(
    (atom, at) => isMetal(symbolOf(atom)) || (symbolOf(atom) === "H" && (neighbours[at]?.length ?? 0) > 1),
  );
  const valences = graph.atoms.map(({ impHs = 0 }) => impHs);
  for (const { atoms, bo = 1 } of graph.bonds)
    if (!atoms.some((at) => loose[at]))
      for (const at of atoms) valences[at] = (valences[at] ?? 0) + (bo || 1);
  const generic = graph.atoms.some((atom) => ["*", "B"].includes(symbolOf(atom)));
  return (
    (generic || loose.includes(true)) &&
    graph.atoms.every((atom, at) => symbolOf(atom) !== "C" || (valences[at] ?? 0) <= 4)
  );
}

/** Hands over the molecule as RDKit reads it, strictly or else with its valences excused. Null where it cannot. */
export function withSmiles<T>(
  rdkit: RDKit,
  { plain, metal }: Smiles,
  read: (mol: Mol, options: string) => T,
): T | null {
  // RDKit mends a valence by making a bond to a metal dative, and so loses the geometry of a double bond beside it.
  const harmed = (mol: Mol): boolean => metal && /[/\\]/.test(plain) && /->|<-/.test(mol.get_smiles());
  return (
    withMol(rdkit, plain, STRICT, (mol) => (harmed(mol) ? null : read(mol, STRICT))) ??
    withMol(rdkit, plain, UNCHECKED, (mol) => (excusesValences(graphOf(mol)) ? read(mol, UNCHECKED) : null))
  );
}

/** A reference is compared with every run's answer, and reading it is most of the work. */
const molecules = new LRUCache<string, { molecule: Molecule | null }>({ max: 1000 });

export function readMolecule(rdkit: RDKit, smiles: Smiles): Molecule | null {
  const known = molecules.get(smiles.plain) ?? {
    molecule: withSmiles(rdkit, smiles, (mol, options) => ({
      ...graphOf(mol),
      canonical: mol.get_smiles(),
      options,
    })),
  };
  molecules.set(smiles.plain, known);
  return known.molecule;
}

/** Canonical, without stereochemistry. RDKit's own way drops isotopes too, and with them the placeholders' labels. */
export function flatSmiles(rdkit: RDKit, { canonical, options }: Molecule): string {
  const unmarked = canonical.replace(/@(?:@|(?:TH|AL|SP|TB|OH)\d\d?)?|[/\\]/g, "");
  return (
    (unmarked === canonical ? null : withMol(rdkit, unmarked, options, (mol) => mol.get_smiles())) ?? unmarked
  );
}
