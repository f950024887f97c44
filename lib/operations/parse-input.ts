import { z } from "zod";
import { ArgusError, type FieldError } from "@/lib/core/argus-error";

/** Postgres refuses NUL and half a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

function unstorableFields(value: unknown, path: string[]): FieldError[] {
  if (typeof value === "string") {
    return UNSTORABLE.test(value)
      ? [{ field: path.join("."), message: "holds a character that is not text" }]
      : [];
  }
  if (value === null || typeof value !== "object" || ArrayBuffer.isView(value)) return [];
  if (path.length > 32) return [{ field: path[0] ?? "", message: "is nested too deeply" }];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...unstorableFields(key, path),
    ...unstorableFields(inner, [...path, key]),
  ]);
}

function fieldErrors(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code !== "unrecognized_keys") return [{ field: issue.path.join("."), message: issue.message }];
  return issue.keys.map((key) => ({
    field: [...issue.path, key].join("."),
    message: "is not a known field",
  }));
}

/** Operations parse their own input, after checking permission, so that every caller gets the same rules. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? "is required" : undefined),
  });
  const errors = [...(parsed.error?.issues.flatMap(fieldErrors) ?? []), ...unstorableFields(input, [])];
  if (parsed.success && errors.length === 0) return parsed.data;
  const summary = errors.slice(0, 10).map(({ field, message }) => (field ? `${field}: ${message}` : message));
  throw new ArgusError("invalid", summary.join("; "), errors);
}

/** One line of text that a person typed, such as a name. */
export function label(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(max, `must be at most ${max} characters long`)
    .regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u, "must be one line of plain text");
}
