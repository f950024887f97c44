const TRUE = /^(?:t|true|yes|correct|[✓✔✅])$/i;
const FALSE = /^(?:f|false|no|incorrect|[✗✘×❌])$/i;
const LABELLED =
  /(?<![\p{L}\p{N}])([a-z]|\d{1,2}|[ivx]{2,4})(?: ?[:.)=→|–—-]+ ?| is | |(?<=\d))\(?(true|false|yes|no|(?:in)?correct|t|f|[✓✔✅✗✘❌])(?![\p{L}\p{N}])/giu;
/** An "or" within a statement's own text is no hedge. */
const HEDGE =
  /\bor (?:\w+ )?(?:\(?\w{1,3}[ .:)=-]+)?(?:true|false|yes|no|(?:in)?correct|[tf]+)\b|\bor [✓✔✅✗✘❌]/i;

export function truthOf(word: string): "T" | "F" | null {
  return TRUE.test(word) ? "T" : FALSE.test(word) ? "F" : null;
}

function listed(stated: string): string[] {
  const [sentence = ""] = stated.split(/\.\s+(?=\p{L}{3})(?!true|false)/iu);
  const words = sentence
    .split(/(?:[\s,;./|•()[\]-]|\band\b)+/i)
    .flatMap((word) => (/^(?:[tf]+|[✓✔✅✗✘❌]+)$/i.test(word) ? [...word] : word || []));
  const stop = words.findIndex((word) => truthOf(word) === null);
  if (words[stop]?.toLowerCase() === "or") return [];
  return (stop < 0 ? words : words.slice(0, stop)).flatMap((word) => truthOf(word) ?? []);
}

/** "A: true, B: false", put in the order of the labels. */
function labelled(stated: string): string[] {
  const pairs = [...stated.matchAll(LABELLED)].map(([, label = "", word = ""]) => ({
    label: label.toLowerCase(),
    word,
  }));
  if (HEDGE.test(stated) || new Set(pairs.map(({ label }) => label)).size < pairs.length) return [];
  const roman = pairs.some(({ label }) => label === "ii");
  if (!roman) pairs.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  return pairs.flatMap(({ word }) => truthOf(word) ?? []);
}

/** Null unless there is exactly one for each statement: with more or fewer, none can be placed. */
export function readTruths(stated: string, count: number): string[] | null {
  return [listed(stated), labelled(stated)].find((truths) => truths.length === count) ?? null;
}
