import { required } from "@/lib/core/required";
import { neighboursOf, symbolOf, UNCHECKED, withMol, type Graph, type RDKit } from "./molecule";

const DEFAULTS = {
  atom: { z: 6, impHs: 0, chg: 0, nRad: 0, isotope: 0, stereo: "unspecified" },
  bond: { bo: 1, stereo: "unspecified" },
};
/** Above any real isotope, so that an atom's isotope can carry a label as well. */
const LABEL_STEP = 500;
const LARGEST_CHARGE = 20;
const GEOMETRIES = ["unspecified", "cis", "trans"];

function canonical(rdkit: RDKit, graph: Graph): string {
  const json = JSON.stringify({ rdkitjson: { version: 12 }, defaults: DEFAULTS, molecules: [graph] });
  return required(
    withMol(rdkit, json, UNCHECKED, (mol) => mol.get_smiles()),
    "skeleton",
  );
}

function saturatedCarbons(graph: Graph, neighbours: number[][]): boolean[] {
  return graph.atoms.map(
    (atom, at) => symbolOf(atom) === "C" && (atom.impHs ?? 0) + (neighbours[at]?.length ?? 0) === 4,
  );
}

/** For each atom, the net charge of the conjugated system that it is in. Electrons cross no saturated carbon. */
function systemCharges(graph: Graph): number[] {
  const neighbours = neighboursOf(graph);
  const seen = saturatedCarbons(graph, neighbours);
  const charges = graph.atoms.map(() => 0);
  for (const start of graph.atoms.keys()) {
    if (seen[start]) continue;
    seen[start] = true;
    const system = [start];
    for (const at of system) {
      const fresh = (neighbours[at] ?? []).filter((next) => !seen[next]);
      for (const next of fresh) seen[next] = true;
      system.push(...fresh);
    }
    const charge = system.reduce((sum, at) => sum + (graph.atoms[at]?.chg ?? 0), 0);
    for (const at of system) charges[at] = charge;
  }
  return charges;
}

/** Equal for resonance forms, and for the ways of writing a nitro group, an ylide or a bond to a metal. */
export function resonanceKey(rdkit: RDKit, graph: Graph, withStereo: boolean): string {
  const labels = systemCharges(graph).map((charge) => GEOMETRIES.length * (LARGEST_CHARGE + charge));
  // A skeleton has no double bonds, so their geometry, which RDKit gives by CIP rank, becomes a label of their atoms.
  for (const { atoms, stereo } of withStereo ? graph.bonds : [])
    for (const at of atoms) labels[at] = (labels[at] ?? 0) + Math.max(0, GEOMETRIES.indexOf(stereo ?? ""));
  return canonical(rdkit, {
    atoms: graph.atoms.map(({ z, impHs, isotope = 0, stereo }, at) => ({
      z,
      impHs,
      isotope: isotope + LABEL_STEP * (labels[at] ?? 0),
      stereo: withStereo ? stereo : undefined,
    })),
    bonds: graph.bonds.map(({ atoms }) => ({ atoms })),
  });
}

/** The bonds and the hydrogens that cannot move: those on carbon, less one at `donor`. */
export function tautomerKey(rdkit: RDKit, graph: Graph, donor = -1): string {
  const total = (field: "impHs" | "chg"): number =>
    graph.atoms.reduce((sum, atom) => sum + (atom[field] ?? 0), 0);
  const skeleton = canonical(rdkit, {
    atoms: graph.atoms.map((atom, at) => ({
      z: atom.z,
      impHs: symbolOf(atom) === "C" ? (atom.impHs ?? 0) - Number(at === donor) : 0,
      isotope: (atom.isotope ?? 0) + LABEL_STEP,
    })),
    bonds: graph.bonds.map(({ atoms }) => ({ atoms })),
  });
  return `${skeleton} ${total("impHs")} ${total("chg")}`;
}

/** The carbons that can give a hydrogen to a heteroatom, as a ketone's does in its enol. */
export function hydrogenDonors(graph: Graph): number[] {
  const unsaturated = new Set(graph.bonds.flatMap(({ atoms, bo = 1 }) => (bo === 1 ? [] : atoms)));
  const neighbours = neighboursOf(graph);
  return [...graph.atoms.entries()].flatMap(([at, atom]) =>
    symbolOf(atom) === "C" && atom.impHs && neighbours[at]?.some((next) => unsaturated.has(next)) ? [at] : [],
  );
}
