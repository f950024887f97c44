import { optionsFor, withMol, type RDKit } from "./molecule";
import { readSmiles } from "./read-smiles";

export const DRAWING_SIZE = { width: 300, height: 190 } as const;

/** An SVG for white paper, or null where the string cannot be read. */
export function drawSmiles(rdkit: RDKit, written: string): string | null {
  const smiles = readSmiles(written);
  const options = smiles && optionsFor(rdkit, smiles);
  if (!smiles || !options) return null;
  return withMol(rdkit, smiles.plain, options, (mol) => {
    const [{ atoms }] = (
      JSON.parse(mol.get_json()) as { molecules: [{ atoms: { z?: number; isotope?: number }[] }] }
    ).molecules;
    const labels = atoms.flatMap(({ z, isotope }, at) =>
      z === 0 && isotope ? [[at, smiles.labels[isotope - 1]]] : [],
    );
    return mol.get_svg_with_highlights(
      JSON.stringify({
        ...DRAWING_SIZE,
        atomLabels: Object.fromEntries(labels),
        addStereoAnnotation: true,
        annotationFontScale: 0.75,
        fixedBondLength: 30,
        bondLineWidth: 1.4,
        padding: 0.06,
      }),
    );
  });
}
