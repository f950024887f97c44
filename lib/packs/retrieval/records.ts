import { z } from "zod";
import { DOCUMENT_KINDS } from "@/lib/core/retrieval/corpus";
import { PATH_IDS } from "@/lib/core/retrieval/paths";
import { filePath, list, name, optionalText, text } from "@/lib/packs/fields";

const DEFAULT_TEXT_LIMIT = 8000;

function oneOf<const Id extends string>(ids: readonly Id[]): z.ZodType<Id> {
  return z.preprocess(
    (value) =>
      typeof value === "string"
        ? value
            .trim()
            .toLowerCase()
            .replace(/[\s-]+/g, "_")
        : value,
    z.enum(ids, `must be one of: ${ids.join(", ")}`),
  );
}

function count(most: number): z.ZodType<number> {
  const rule = `must be a whole number from 1 to ${most}`;
  return z.preprocess(
    (value) => (typeof value === "string" && /^\s*\d+(\.0*)?\s*$/.test(value) ? Number(value) : value),
    z.int(rule).min(1, rule).max(most, rule),
  );
}

/** A prompt gives each title and each gold atom one line. */
function oneLine(value: string): string {
  return value.trim().replace(/\s*[\r\n]\s*/g, " ");
}

export const settingsRecord = z.object({
  text_limit: count(1_000_000)
    .nullish()
    .transform((limit) => limit ?? DEFAULT_TEXT_LIMIT),
  image_titles: z
    .boolean("must be true or false")
    .nullish()
    .transform((sent) => sent ?? true),
});

export const documentRecord = z.object({
  id: name,
  kind: oneOf(DOCUMENT_KINDS),
  title: optionalText.transform((title) => oneLine(title ?? "")),
  text: optionalText,
  file: z.preprocess((value) => (value === "" ? null : value), filePath.nullish()),
});

export const questionRecord = z.object({
  id: name,
  question: text.refine((question) => question.trim() !== "", "must not be empty"),
  path: oneOf(PATH_IDS),
  hops: count(100),
  answer: list(text).transform((parts) => parts.join("\n").trim()),
  atoms: list(text.transform(oneLine)).transform((atoms) => [...new Set(atoms.filter(Boolean))]),
  gold_evidence: list(name),
});
export type QuestionRecord = z.output<typeof questionRecord>;
