import { z } from "zod";
import { filePath, list, marks, name, optionalText, text } from "@/lib/packs/fields";

const figureShape = { file: filePath, description: optionalText };
const figures = list(
  z.preprocess((value) => (typeof value === "string" ? { file: value } : value), z.object(figureShape)),
);

const subquestionShape = {
  sub_id: name,
  tags: list(name),
  text_open: text,
  text_images: figures,
  full_mark: marks,
  // A judge must answer for each line, and there is nothing to say of a blank one.
  rubric: list(text).transform((lines) => lines.filter((line) => line.trim() !== "")),
  rubric_images: figures,
  oracle_result: optionalText,
};

const problemShape = {
  problem_id: name.refine(
    (id) => !/^\.|[\\/]/.test(id),
    "names a folder, so it must hold no slash and not start with a dot",
  ),
  header: text.nullish().transform((header) => header ?? ""),
  header_images: figures,
  subquestions: list(z.object(subquestionShape)).refine(
    (subquestions) => subquestions.length > 0,
    "must hold at least one subquestion",
  ),
};

/** One line of a dataset.jsonl. */
export const problemRecord = z.object(problemShape);
export type ProblemRecord = z.output<typeof problemRecord>;
export type SubquestionRecord = ProblemRecord["subquestions"][number];
export type FigureRecord = ProblemRecord["header_images"][number];

export function visibleFigureRecords(record: ProblemRecord): FigureRecord[] {
  return [...record.header_images, ...record.subquestions.flatMap((sub) => sub.text_images)];
}

export function rubricFigureRecords(record: ProblemRecord): FigureRecord[] {
  return record.subquestions.flatMap((sub) => sub.rubric_images);
}

/** The objects in a value that has not been checked. */
export function objectsIn(value: unknown): Record<string, unknown>[] {
  return [value].flat().map((item) => (typeof item === "object" && item !== null ? { ...item } : {}));
}

/** A misspelt field would otherwise lose a figure or a rubric without a word. */
export function unknownFields(raw: unknown): string[] {
  const problems = objectsIn(raw);
  const subquestions = problems.flatMap((problem) => objectsIn(problem.subquestions));
  const images = [...problems, ...subquestions].flatMap((owner) =>
    [owner.header_images, owner.text_images, owner.rubric_images].flatMap(objectsIn),
  );
  const outside = (objects: object[], shape: object): string[] =>
    objects.flatMap(Object.keys).filter((key) => !Object.hasOwn(shape, key));
  return [
    ...outside(problems, problemShape),
    ...outside(subquestions, subquestionShape),
    ...outside(images, figureShape),
  ];
}
