import { hasSubstance } from "@/lib/core/outcome";

/** A full stop after an initial or a short word may be an abbreviation's. A comma divides names as often as lists. */
const BOUNDARY = /[\r\n]+|[;；]\s|(?<=\s\p{Ll}{5,}[.!?])\s+(?=\p{Lu})/u;
const BULLET = /^[-*•]\s+/;

/** For a pack that gives none. By rule, so that the same answer gives the same atoms on every site. */
export function makeAtoms(answer: string): string[] {
  const parts = answer.split(BOUNDARY).map((part) => part.trim().replace(BULLET, ""));
  const atoms = [...new Set(parts.filter(hasSubstance))];
  return atoms.length > 0 ? atoms : [answer.trim()];
}
