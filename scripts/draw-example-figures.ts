// Redraws every figure of examples/chemistry: npx tsx scripts/draw-example-figures.ts
import { readFile } from "node:fs/promises";
import path from "node:path";
import initRDKit from "@rdkit/rdkit";
import { DIAGRAMS } from "./example-figures/diagrams";
import { drawStructures } from "./example-figures/draw-structures";
import { PLOTS } from "./example-figures/plots";
import { savePng } from "./example-figures/save-png";

interface PackFigure {
  file: string;
  description: string;
}

interface PackProblem {
  problem_id: string;
  header_images: PackFigure[];
  subquestions: { text_images: PackFigure[]; rubric_images: PackFigure[] }[];
}

const PACK = path.join(import.meta.dirname, "..", "examples", "chemistry");
const rdkit = await initRDKit();

for (const split of ["dev", "test"]) {
  const lines = (await readFile(path.join(PACK, split, "dataset.jsonl"), "utf8")).trim().split("\n");
  for (const problem of lines.map((line) => JSON.parse(line) as PackProblem)) {
    const folder = path.join(PACK, split, "tasks", problem.problem_id, "images");
    const figures = problem.subquestions.flatMap((part) => [...part.text_images, ...part.rubric_images]);
    for (const { file, description } of [...problem.header_images, ...figures]) {
      const drawing = PLOTS[file] ?? DIAGRAMS[file] ?? drawStructures(rdkit, file, description);
      await savePng(drawing, path.join(folder, file));
    }
  }
}
