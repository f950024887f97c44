const LEAD_IN =
  /^(?:[-•:>→✅✓✔] ?|answers?: ?|it is |(?:the|my) (?:correct |best |right )?(?:answer|option|choice|statement)s? (?:is|are):? |I (?:choose|pick|select|think|believe)(?: it is)? |both )*/i;
const LETTER =
  /^(?:(?:options?|choices?|answers?|letters?|statements?) )?(?:[([<] ?)?([a-z])(?![\p{L}\p{N}])( ?[)\]>])?/iu;
const JOINER = /^\.?(?: ?[,;&+/\n] ?(?:[-•] )?(?:and )?| and (?:also )?| as well as | )/i;
const RUN = /^[([]?([a-h]{2,8})[)\]]?(?:$|[.\n]| [(-])/i;
/** After the first letter: "(I and II)", "I only", "v = 2", "A is too small", "i.e.", "T cells". */
const OPENS_PROSE =
  /^(?:\([a-z] |i \p{L}|[a-z] ?[=≈^]|[a-z] (?:is|was|would|does|fails) (?!(?:also )?(?:correct|right|true))|i\.e\.|e\.g\.|[k-z][ -](?!and|are|only)\p{L}{3})/iu;
/** "E. coli" and "C. elegans" are no options. */
const SPECIES = /^[A-Z]\. \p{Ll}/u;
/** "A–C" may be two options or three. */
const HEDGE = /^[ ,(]*(?:or|and\/or)\b|^[-–][b-h]\.?$/i;
const SECOND_THOUGHT =
  /\b(?:wait|actually|I meant?|correction)[ ,:.!–—-]+(?:it is |its )?(\(?[a-h]\)?(?:(?:, ?| and )\(?[a-h]\)?)*)\.?$/i;
const REASON = /\b(?:because|since|whereas|while|but|not)\b/i;
const DISMISSED =
  /^(?:(?:,| and) \([A-H]\))* (?:is|are|was|were|would|does|do|fails?)\b(?! (?:also )?(?:correct|right|true))|^[^\n,;]*(?:\b(?:[Ii]ncorrect|[Ww]rong)\b|[✗✘❌])/;
/** The ways to set an option's text after its letter: "(A) …", "A) …", "A. …", "A: …", "A - …" and "A (…)". */
const LABELS = [
  /\(([A-H])\)/g,
  /(?<![\w(])([A-H])\)/g,
  /\b([A-H])\.(?= )/g,
  /\b([A-H]):/g,
  /\b([A-H]) [-–—](?= )/g,
  /\b([A-H])(?= \()/g,
];
const BEFORE_LABEL = /([,;\n]| and| or) ?(?:[-•] )?$/;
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

/**
 * "(A) 3 m/s and (C) 5 m/s" chooses both, and with "or" neither. `listed` starts at a chosen letter, and the others
 * must be labelled as it is. In "(D) Both (A) and (B)" and "(B), since (A) …" they are only spoken of.
 */
function furtherOptions(listed: string): string[] | null {
  const [, ...labels] =
    LABELS.map((label) => [...listed.matchAll(label)]).find(([first]) => first?.index === 0) ?? [];
  const letters: string[] = [];
  for (const { 0: label, 1: letter = "", index } of labels) {
    const before = listed.slice(0, index);
    const joiner = BEFORE_LABEL.exec(before)?.[1];
    const inText = joiner !== "\n" && (REASON.test(before) || SPECIES.test(listed.slice(index)));
    if (joiner === undefined && letters.length === 0 && label.startsWith("(")) break;
    if (joiner === undefined || inText || DISMISSED.test(listed.slice(index + label.length))) continue;
    if (joiner === " or") return null;
    letters.push(letter);
  }
  return letters;
}

/** The letters that open a statement. What follows them is the option's own text, or a reason. */
export function readChoice(stated: string): string[] | null {
  let rest = SECOND_THOUGHT.exec(stated)?.[1] ?? stated.replace(LEAD_IN, "");
  let listed = "";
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
    if (letters.length > 0 && (inText || OPENS_PROSE.test(next) || SPECIES.test(next))) break;
    letters.push(letter.toUpperCase());
    bracketed = closing !== undefined;
    listed = next.replace(/^\p{L}{2,} /u, "");
    rest = next.slice(whole.length);
  }
  if (letters.length === 0) return readRun(rest)?.sort() ?? null;
  const further = HEDGE.test(rest) ? null : furtherOptions(listed);
  return further && [...new Set([...letters, ...further])].sort();
}
