import { findNotation } from "./find-notation";

/** About the first `length` characters, on one line, cut at a space and never inside a formula. */
export function openingOf(text: string, length: number): string {
  const line = text
    .slice(0, 10 * length)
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
