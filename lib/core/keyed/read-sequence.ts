const LEAD_IN = /^(?:the )?(?:correct )?(?:order|sequence)(?: is)?:? /i;
const SEPARATORS = /(?:[\s,;<>→•()[\]–—-]|\b(?:then|and)\b)+/i;

/** The labels that open a statement. `known` are the key's, by which "2413" and "III" are told apart. */
export function readSequence(stated: string, known: readonly string[]): string[] | null {
  const unnumbered = stated.includes("\n") ? stated.replace(/^\d+[.)] (?=\S)/gm, "") : stated;
  const [sentence = ""] = unnumbered.replace(LEAD_IN, "").split(/\.(?:\s|$)/);
  const words = sentence.toUpperCase().split(SEPARATORS).filter(Boolean);
  const stop = words.findIndex((word) => !known.includes(word) && !/^(?:\d+|[A-Z])$/.test(word));
  if (words[stop] === "OR") return null;
  const labels = stop < 0 ? words : words.slice(0, stop);

  const [first = ""] = words;
  const compact = first.length > 1 && [...first].every((character) => known.includes(character));
  if (compact && !known.includes(first) && labels.length <= 1) return words[1] === "OR" ? null : [...first];
  return labels.length > 1 || (labels.length === 1 && known.length === 1) ? labels : null;
}
