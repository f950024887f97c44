import { graphOf, withSmiles, type RDKit } from "./molecule";
import { readSmiles } from "./read-smiles";

export const DRAWING_SIZE = { width: 300, height: 190 } as const;

const LOOK = {
  addStereoAnnotation: true,
  annotationFontScale: 0.75,
  fixedBondLength: 30,
  bondLineWidth: 1.4,
  padding: 0.06,
};

/** An SVG for white paper, or null where the string cannot be read. */
export function drawSmiles(rdkit: RDKit, written: string): string | null {
  const smiles = readSmiles(written);
  if (smiles === null) return null;
  return withSmiles(rdkit, smiles, (mol) => {
    const labels = graphOf(mol).atoms.flatMap(({ z, isotope }, at) =>
      z === 0 && isotope ? [[at, smiles.labels[isotope - 1]]] : [],
    );
    return mol.get_svg_with_highlights(
      JSON.stringify({ ...DRAWING_SIZE, ...LOOK, atomLabels: Object.fromEntries(labels) }),
    );
  });
}
