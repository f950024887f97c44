import { readFileSync } from "node:fs";
import path from "node:path";
import type { SubquestionKey } from "@/lib/core/answer-key";
import type { Figure, Problem } from "@/lib/core/problem";

export const EXAMPLES_DIR = path.join(import.meta.dirname, "..", "..", "examples");
export const CHEMISTRY_DIR = path.join(EXAMPLES_DIR, "chemistry");

type PackFigures = { file: string; description: string }[];

interface PackProblem {
  problem_id: string;
  header: string;
  header_images: PackFigures;
  subquestions: {
    sub_id: string;
    text_open: string;
    text_images: PackFigures;
    full_mark: number;
    rubric: string[];
    rubric_images: PackFigures;
    oracle_result?: string;
  }[];
}

/** A split of the example, read without the importer. A figure's `image` is the path of its file. */
export function exampleSplit(split: string): { problems: Problem[]; keys: SubquestionKey[] } {
  const lines = readFileSync(path.join(CHEMISTRY_DIR, split, "dataset.jsonl"), "utf8")
    .trim()
    .split("\n");
  const rows = lines.map((line) => JSON.parse(line) as PackProblem);
  const figures = (row: PackProblem, list: PackFigures): Figure[] =>
    list.map((figure) => ({
      ...figure,
      image: path.join(CHEMISTRY_DIR, split, "tasks", row.problem_id, "images", figure.file),
    }));
  return {
    problems: rows.map((row) => ({
      id: row.problem_id,
      header: row.header,
      figures: figures(row, row.header_images),
      subquestions: row.subquestions.map((part) => ({
        id: part.sub_id,
        text: part.text_open,
        figures: figures(row, part.text_images),
        fullMark: part.full_mark,
      })),
    })),
    keys: rows.flatMap((row) =>
      row.subquestions.map((part) => ({
        subId: part.sub_id,
        rubric: part.rubric,
        figures: figures(row, part.rubric_images),
        oracleResult: part.oracle_result ?? null,
      })),
    ),
  };
}
