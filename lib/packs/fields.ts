import { z } from "zod";
import { within, type Findings } from "./findings";
import type { JsonRecord } from "./json-records";
import { LIMITS } from "./limits";
import { containedPath } from "./source/pack-source";

/** Fields that formats share. They forgive how a value is spelt, and never change benchmark text. */

function numberAsText(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value;
}

export const text = z.preprocess(
  numberAsText,
  z.string().regex(/^[^\0\p{Surrogate}]*$/u, "holds a NUL or half a surrogate pair, which is not text"),
);

/** Null when it is absent or blank. */
export const optionalText = text.nullish().transform((value) => (value?.trim() ? value : null));

export const name = z.preprocess(
  numberAsText,
  z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(LIMITS.idLength, `must be at most ${LIMITS.idLength} characters long`)
    .regex(/^[^\p{Cc}\p{Surrogate}\u2028\u2029]*$/u, "must be one line of plain text"),
);

export const filePath = name.refine((path) => containedPath(path) !== null, "must not lead out of the pack");

function textAsNumber(value: unknown): unknown {
  return typeof value === "string" && /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(value) ? Number(value) : value;
}

export const numeral = z.preprocess(textAsNumber, z.number());

export const marks = z.preprocess(
  textAsNumber,
  z.number().positive("must be more than 0").max(LIMITS.fullMark, `must be at most ${LIMITS.fullMark}`),
);

/** Absent, null and "" are an empty list; a single value is a list of one. */
export function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .preprocess((value) => (value === null || value === "" ? [] : [value].flat()), z.array(item))
    .default([]);
}

const EXPECTED: Record<string, string> = {
  string: "text",
  number: "a number, such as 2 or 2.5",
  object: "an object",
  array: "a list",
};

/** Reports every fault of the record, and gives null if it has any. */
export function parseRecord<Schema extends z.ZodType>(
  schema: Schema,
  { value, place }: JsonRecord,
  findings: Findings,
): z.output<Schema> | null {
  const parsed = schema.safeParse(value, {
    error: (issue) => {
      if (issue.code !== "invalid_type") return undefined;
      return issue.input === undefined
        ? "is required"
        : `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    },
  });
  for (const issue of parsed.error?.issues ?? []) findings.fault(within(place, ...issue.path), issue.message);
  return parsed.success ? parsed.data : null;
}
