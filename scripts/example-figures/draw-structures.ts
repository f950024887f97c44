import { required } from "@/lib/core/required";
import type { MainModule } from "@rdkit/rdkit";
import { arrow, label, svg } from "./svg";

type Step = [above: string, below: string, product: string];

const [WIDTH, HEIGHT] = [300, 190];
const [ARROW, STEP] = [130, 180];

/** The conditions of each scheme. Its starting material is the structure that its description quotes. */
const SCHEMES: Record<string, Step[]> = {
  "Example-01-T2-header-1.png": [
    ["TsCl", "pyridine", "A"],
    ["NaN_{3}", "DMF, 333 K", "B"],
    ["H_{2}", "Pd/C", "C"],
  ],
  "Example-01-T3-header-1.png": [
    ["buta-1,3-diene", "heat", "A"],
    ["1. LiAlH_{4}", "2. H_{2}O", "B"],
  ],
  "Example-02-T2-header-1.png": [
    ["but-3-en-2-one", "Et_{3}N", "A"],
    ["(S)-proline", "DMSO", "B"],
  ],
};

function structure(rdkit: MainModule, smiles: string, left: number): string {
  const molecule = required(rdkit.get_mol(smiles), `a readable structure in ${smiles}`);
  try {
    const options = { width: WIDTH, height: HEIGHT, fixedBondLength: 34, bondLineWidth: 1.5, padding: 0.08 };
    const drawing = molecule.get_svg_with_highlights(JSON.stringify(options));
    return `<g transform="translate(${left} 0)">${drawing.slice(drawing.indexOf("<svg"))}</g>`;
  } finally {
    molecule.delete();
  }
}

/** Draws the SMILES that a description quotes, so that image and description cannot disagree. */
export function drawStructures(rdkit: MainModule, file: string, description: string): string {
  const quoted = description.match(/(?<=')[^' ]+(?=')/g);
  const structures = required(quoted, `a drawing or a quoted structure for ${file}`);
  const steps = SCHEMES[file] ?? [];
  const start = WIDTH * structures.length;
  return svg(start + STEP * steps.length, HEIGHT, [
    ...structures.map((smiles, index) => structure(rdkit, smiles, WIDTH * index)),
    ...steps.map(
      ([above, below, product], index) =>
        arrow([start + STEP * index, HEIGHT / 2], ARROW, above, below) +
        label([start + STEP * index + ARROW + 16, HEIGHT / 2 + 6], product, 'font-weight="bold"'),
    ),
  ]);
}
