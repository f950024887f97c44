import { storable } from "@/lib/core/text/storable";
import { isLooseObject, type LooseValue } from "./find-objects";
import { ERROR_TYPES, type ErrorType } from "./verdict";

type Field = LooseValue | undefined;

/** A number, or a string that is a decimal and nothing else. `Number` alone reads null, "" and [] as 0. */
export function numberOf(field: Field): number | null {
  const written = typeof field === "string" ? field.trim().replace("\u2212", "-") : "";
  const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/.test(written) ? Number(written) : field;
  // Adding 0 turns -0 into 0.
  return typeof value === "number" && Number.isFinite(value) ? value + 0 : null;
}

/** The text of a field of any shape, less what Postgres refuses. */
export function wordsOf(field: Field, separator = " "): string {
  if (typeof field === "number") return String(field);
  if (typeof field === "string") return storable(field);
  const inner = isLooseObject(field) ? [...field.fields.values()] : Array.isArray(field) ? field : [];
  return inner
    .map((each) => wordsOf(each, separator))
    .filter((words) => words !== "")
    .join(separator);
}

export function phrasesOf(field: Field): string[] {
  return (Array.isArray(field) ? field : [field]).map((each) => wordsOf(each).trim()).filter(Boolean);
}

export function errorTypesOf(field: Field): ErrorType[] {
  const words = phrasesOf(field).map((phrase) => phrase.toLowerCase().replace(/[\s-]+/g, "_"));
  return [...new Set(words.map((word) => ERROR_TYPES.find((type) => type === word) ?? "other"))];
}

/** It does not bear on the marks, so a missing or impossible value is unknown rather than a fault. */
export function confidenceOf(field: Field): number | null {
  const value = numberOf(field);
  return value !== null && value >= 0 && value <= 1 ? value : null;
}
