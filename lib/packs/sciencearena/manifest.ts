import { z } from "zod";
import { filePath, name, numeral, optionalText } from "@/lib/packs/fields";

export const date = z.preprocess(
  (value) => (typeof value === "string" ? value.trim().replace(/[T ]\d\d:.*$/, "") || null : value),
  z.iso.date("must be a date such as 2026-07-14").nullable(),
);

export const subject = name.transform((value) => value.toLowerCase());

const line = numeral.pipe(z.number().min(0, "must not be negative")).nullable().default(null);

const linesSchema = z
  .strictObject({ winner: line, gold: line, silver: line, bronze: line, source: optionalText })
  .refine(({ winner, gold, silver, bronze }) => {
    const given = [winner, gold, silver, bronze].filter((points) => points !== null);
    return given.every((points, at) => points <= (given[at - 1] ?? points));
  }, "must not rise from winner to gold, silver and bronze");

const contestEntrySchema = z.object({
  id: name,
  items: filePath.optional(),
  title: name.optional(),
  subject: subject.nullish(),
  date: date.optional(),
  source: optionalText.optional(),
  lines: linesSchema.nullish(),
});
export type ContestEntry = z.output<typeof contestEntrySchema>;

export const suiteManifestSchema = z.object({
  contests: z.array(contestEntrySchema).min(1, "must list at least one contest").optional(),
});
