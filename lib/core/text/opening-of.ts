import { findNotation } from "./find-notation";

/** A short first line with no stop, before a capitalised word: a title, which would otherwise run into its text. */
const TITLE = /^([^\n$]{0,79}[\p{L}\d])\s*\n\s*(?=\p{Lu}\p{Ll}*\s)/u;

/** About the first `length` characters, on one line, cut at a space and never inside a formula. */
export function openingOf(text: string, length: number): string {
  const line = text
    .slice(0, 10 * length)
    .replace(TITLE, "$1 · ")
    .replace(/\s+/g, " ")
    .trim();
  if (line.length <= length) return line;
  const space = line.lastIndexOf(" ", length);
  const cut = space > length / 2 ? space : length;
  const split = findNotation(line).find(({ start, end }) => start < cut && cut < end);
  return `${line
    .slice(0, split?.start ?? cut)
    .replace(/\p{Surrogate}$/u, "")
    .trimEnd()}…`;
}
