const LEAD_IN =
  /^(?:[-•:] ?|(?:the|my) (?:correct |best |right )?(?:answer|option|choice|statement)s? (?:is|are):? |I (?:choose|pick|select|think|believe)(?: it is)? |both )*/i;
const LETTER =
  /^(?:(?:options?|choices?|answers?|letters?) )?(?:[([<] ?)?([a-z])(?![\p{L}\p{N}])( ?[)\]>])?/iu;
const JOINER = /^\.?(?: ?[,;&+/\n] ?(?:[-•] )?(?:and )?| and | )/i;
const RUN = /^[([]?([a-h]{2,8})[)\]]?(?:$|[.\n]| [(-])/i;
/** After the first letter: "(I and II)", "I only", "v = 2", "A is too small". */
const OPENS_PROSE = /^(?:\([a-z] |i \p{L}|[a-z] ?[=≈^]|[a-z] (?:is|was|would) (?!correct|right|true))/iu;
const HEDGE = /^[ ,(]*(?:or|and\/or)\b/i;
/** "A" and "I" open sentences too. */
const AS_A_WORD = /^[ai] (?!(?:and|or|only|because|since|as|is|[a-z])\b)\p{L}/iu;

/** "AC", but no word that happens to be made of such letters. */
function readRun(value: string): string[] | null {
  const written = RUN.exec(value)?.[1];
  if (written === undefined) return null;
  const letters = [...written.toUpperCase()];
  const ordered = letters.join("") === letters.toSorted().join("");
  return new Set(letters).size === letters.length && (ordered || written === written.toUpperCase())
    ? letters
    : null;
}

/** The letters that open a statement. What follows them is the option's own text, or a reason. */
export function readChoice(stated: string): string[] | null {
  let rest = stated.replace(LEAD_IN, "");
  const letters: string[] = [];
  let bracketed = false;
  for (;;) {
    const joiner = letters.length === 0 ? "" : JOINER.exec(rest)?.[0];
    if (joiner === undefined) break;
    const next = rest.slice(joiner.length);
    const [whole, letter, closing] = LETTER.exec(next) ?? [];
    if (whole === undefined || letter === undefined || AS_A_WORD.test(next)) break;
    // In "(A) I only" and "B. v = 2 m/s", the second letter belongs to the option's text.
    const inText = joiner.trim() === "." || (joiner === " " && bracketed !== (closing !== undefined));
    if (letters.length > 0 && (inText || OPENS_PROSE.test(next))) break;
    letters.push(letter.toUpperCase());
    bracketed = closing !== undefined;
    rest = next.slice(whole.length);
  }
  if (letters.length === 0) return readRun(rest)?.sort() ?? null;
  if (HEDGE.test(rest)) return null;

  // "(A) 3 m/s and (C) 5 m/s" chooses both, and with "or" neither.
  for (const [, joiner, letter = ""] of bracketed
    ? rest.matchAll(/([,;\n]| and| or) ?(?:- )?\(([A-H])\)/g)
    : []) {
    if (joiner === " or") return null;
    letters.push(letter);
  }
  return [...new Set(letters)].sort();
}
