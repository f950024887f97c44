import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import yazl from "yazl";

/** Apart from pack-files.ts, since browser tests cannot load vitest. */

export type Files = Record<string, string | Buffer>;

export const jsonl = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export const png = (background: string, width = 8, height = 8) =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

/** A line of a dataset: 2 subquestions, 3.5 marks, a header figure and a rubric figure. */
export function problemRow(id: string) {
  return {
    problem_id: id,
    header: `Salt ${id} dissolves with ΔH > 0.`,
    header_images: [{ file: `${id}-header.png`, description: "A beaker." }],
    subquestions: [
      {
        sub_id: `${id}-1`,
        tags: ["1.1"],
        text_open: "Does the water warm or cool?",
        text_images: [],
        full_mark: 1,
        rubric: ["It cools (1 point)"],
        rubric_images: [],
      },
      {
        sub_id: `${id}-2`,
        tags: ["2.4"],
        text_open: "Draw the solvent.",
        text_images: [],
        full_mark: 2.5,
        rubric: ["'O' (2.5 points)"],
        rubric_images: [{ file: `${id}-rubric.png`, description: "A bent molecule." }],
      },
    ],
  };
}

export const withoutRubrics = (row) => ({
  ...row,
  subquestions: row.subquestions.map((sub) => ({ ...sub, rubric: undefined, rubric_images: undefined })),
});

/** The files of a split folder, under `prefix`, with an image for each figure. */
export async function splitFiles(rows, prefix = ""): Promise<Files> {
  const files: Files = { [`${prefix}dataset.jsonl`]: jsonl(rows) };
  for (const row of rows) {
    const images = `${prefix}tasks/${row.problem_id}/images`;
    for (const { file } of row.header_images) files[`${images}/${file}`] = await png("blue");
    for (const { file } of row.subquestions.flatMap((sub) => sub.rubric_images ?? [])) {
      files[`${images}/${file}`] = await png("red");
    }
  }
  return files;
}

export function zipBytes(files: Files, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, data] of Object.entries(files)) zip.addBuffer(Buffer.from(data), name, options);
  zip.end();
  return buffer(zip.outputStream);
}
