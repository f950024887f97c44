import { required } from "@/lib/core/required";

/** `answer.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** Text without its typography, and where each of its code units came from. */
interface Folded {
  text: string;
  starts: number[];
  ends: number[];
}

/** LaTeX's maths delimiters and spaces, a run of backslashes, or any one character. */
const PIECE = /\\+[()[\],;:! ]?|[^]/gu;
const IGNORED = /^(?:[\s*_`$\p{Cf}\0]|\\+[()[\],;:! ])$/u;
const ELLIPSIS = /\[(?:\.{3}|…)\]|\((?:\.{3}|…)\)|\.{3,}|…/;

/**
 * Finds where a judge's quotations stand in an answer: a span for each part between ellipses, or null. The answer
 * is folded at most once.
 */
export function evidenceLocator(answer: string): (quotation: string) => Span[] | null {
  let folded: Folded | undefined;
  return (written) => {
    const quotation = written.trim();
    if (quotation === "") return null;
    const start = answer.indexOf(quotation);
    if (start >= 0) return [{ start, end: start + quotation.length }];

    folded ??= fold(answer);
    for (const reading of readings(quotation)) {
      const spans = findInOrder(folded, [reading]) ?? findInOrder(folded, reading.split(ELLIPSIS));
      if (spans !== null) return spans;
    }
    return null;
  };
}

/** The quotation as written, without quotation marks around it, and escaped once more or once less. */
function readings(quotation: string): Set<string> {
  const bare = quotation.replace(/^["'“‘«]([^]*)["'”’»]$/, "$1");
  return new Set(
    [quotation, bare].flatMap((each) => [
      each,
      each.replace(/\\[nrt]/g, " "),
      each.replace(/\\[nrt](?![a-z])/g, " "),
      each.replaceAll("\n", "\\n").replaceAll("\t", "\\t"),
    ]),
  );
}

function findInOrder(answer: Folded, parts: string[]): Span[] | null {
  const spans: Span[] = [];
  let from = 0;
  for (const part of parts) {
    const { text } = fold(part);
    if (text === "") continue;
    const at = answer.text.indexOf(text, from);
    if (at < 0) return null;
    from = at + text.length;
    spans.push({
      start: required(answer.starts[at], "offset"),
      end: required(answer.ends[from - 1], "offset"),
    });
  }
  return spans.length > 0 ? spans : null;
}

/** Keeps letter case (CO is not Co), signs, and the backslash of a SMILES double bond. */
function fold(source: string): Folded {
  const units: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  let skipped = false;
  for (const { 0: piece, index } of source.matchAll(PIECE)) {
    const end = index + piece.length;
    const escapesPunctuation = piece[0] === "\\" && /["'*_`$#%&{}.+\-|<>~/]/.test(source.charAt(end));
    if (escapesPunctuation || IGNORED.test(piece)) {
      skipped = true;
      continue;
    }
    let plain = piece[0] === "\\" ? "\\" : plainForm(piece);
    // Otherwise "2*3" and "2 3" would both be found in "23".
    if (skipped && /^\d/.test(plain) && /\d/.test(units.at(-1) ?? "")) plain = ` ${plain}`;
    skipped = false;
    for (const unit of plain.split("")) {
      units.push(unit);
      starts.push(index);
      ends.push(end);
    }
  }
  return { text: units.join(""), starts, ends };
}

function plainForm(character: string): string {
  if (character <= "~") return character === '"' ? "'" : character;
  if (/[‘’‚“”„«»′″]/.test(character)) return "'";
  if (/[\p{Pd}\u2212⁻]/u.test(character)) return "-";
  // A subscript may lose its place, as in H2O, but 10³ is not 103.
  return /[⁰¹²³⁴-⁹]/.test(character) ? character : character.normalize("NFKD");
}
