const LEAD_IN = /^(?:the )?(?:correct )?(?:order|sequence)(?: is)?:? /i;
const SEPARATORS = /(?:[\s,;<>→•()[\]−–—-]|\b(?:then|and|step|stage)\b)+/i;
/** Words in brackets after a label, as in "2 (egg), 4 (larva)", unless they offer another order. */
const GLOSS = /(?<=\S) ?\((?!or\b)([^()]*)\)/gi;

/** The labels that open a statement. `known` are the key's, by which "2413" and "III" are told apart. */
export function readSequence(stated: string, known: readonly string[]): string[] | null {
  const unnumbered = stated.includes("\n") ? stated.replace(/^\d+[.)] (?=\S)/gm, "") : stated;
  const isLabel = (word: string): boolean => known.includes(word) || /^(?:\d+|[A-Z])$/.test(word);
  const wordsOf = (text: string): string[] => text.toUpperCase().split(SEPARATORS).filter(Boolean);
  const [sentence = ""] = unnumbered
    .replace(LEAD_IN, "")
    .replace(GLOSS, (whole, inside: string) => (wordsOf(inside).every(isLabel) ? whole : " "))
    .split(/\.(?:\s|$)/);
  const words = wordsOf(sentence);
  const stop = words.findIndex((word) => !isLabel(word));
  if (words[stop] === "OR") return null;
  const labels = stop < 0 ? words : words.slice(0, stop);
  // "I think" and "a cascade" follow a whole order, and add no label to it.
  if (stop === known.length + 1 && /^[AI]$/.test(labels.at(-1) ?? "")) labels.pop();

  const [first = ""] = words;
  const compact = first.length > 1 && [...first].every((character) => known.includes(character));
  if (compact && !known.includes(first) && labels.length <= 1) return words[1] === "OR" ? null : [...first];
  return labels.length > 1 || (labels.length === 1 && known.length === 1) ? labels : null;
}
