import { LONGEST_SMILES, readSmiles, type Smiles } from "./read-smiles";

export interface FoundSmiles extends Smiles {
  written: string;
  /** False where it may be a word or a formula, such as CO or SCN: it can then match, and is never called wrong. */
  sure: boolean;
}

/** Brackets hold the primes and braces of placeholders, which end a string anywhere else. */
const RUN = /(?:\[[\w@+\-*#:'^{}()]{1,24}\]|[\p{sc=Latin}\d=#%/\\.*:()<>+\-[\]@])+/gu;
const QUOTES = /['"`‘’“”]/;
const ANNOUNCED = /smiles\b[^\n.]{0,20}$/i;
/** A plus, an arrow, or a label's colon, outside brackets. */
const SEPARATOR = /(?:<?[-=]{0,2}>+|[+:])(?![^[\]]{0,24}\])/;
const SHORTEST_SURE = 4;

function withoutLatex(text: string): string {
  return text
    .replace(/\\(?:text)?backslash(?:\{\}| )?/g, "\\")
    .replace(/\\(?:text[a-z]{0,2}|math[a-z]{2}|ce|boxed|fbox|smiles)\s?\{/g, "`")
    .replace(/\\verb(.)(\S{1,400}?)\1/g, "`$2`")
    .replace(/\{([=#@\-[\]]{1,2})\}/g, "$1")
    .replace(/\\([#%_*])/g, "$1")
    .replace(/\\\\+/g, "\\")
    .replace(/\\(?:[a-z]*arrow|to|quad)\b|\\[(),;]|\\\[(?=\s)|(?<=\s)\\\]/g, " ")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/[\u00ad\u200b]/g, "");
}

const count = (text: string, character: string): number => text.split(character).length - 1;

/** Takes off one layer of what a sentence puts around a string. */
function peel(run: string): string {
  const unclosed = count(run, "(") - count(run, ")");
  if (/^[-.:=<>\\/]|[-.:=<>\\/]$/.test(run)) return run.replace(/^[-.:=<>\\/]|[-.:=<>\\/]$/g, "");
  if (/^\*\*|\*\*$/.test(run)) return run.replace(/^\*\*|\*\*$/g, "");
  if (unclosed < 0 && run.endsWith(")")) return run.slice(0, -1);
  if (unclosed > 0 && run.startsWith("(")) return run.slice(1);
  return run.replace(/^\((.*)\)$|^(?:\d+[.)]?|\(\w{1,5}\)-?|[ADEGHJ-MQRT-Z]\d?=|SMILES=)(.+)$/, "$1$2");
}

function readRun(run: string, split = false): (Smiles & { written: string })[] {
  let written = run;
  for (let layer = 0; layer < 6; layer++) {
    const smiles = /^\*\*|\*\*$/.test(written) ? null : readSmiles(written);
    // An arrow is a dative bond only beside a metal, and a colon is an aromatic bond only in a ring.
    const joined = /->|<-/.test(written) ? !smiles?.metal : /^[A-Z]\d?:/.test(written);
    if (smiles !== null && !joined) return [{ ...smiles, written }];
    const inner = peel(written);
    if (inner === written) break;
    written = inner;
  }
  const parts = split ? [] : run.split(SEPARATOR);
  return parts.length > 1 ? parts.flatMap((part) => readRun(part, true)) : [];
}

/** Lower-case atoms outside any ring are letters of a word, and P(III) and C2NO2 are formulae. */
function isWordOrFormula({ written, rings, labels, unbracketed }: Smiles & { written: string }): boolean {
  const bare = written.replace(/\[[^\]]*\]|Cl|Br/g, "");
  if (/^[A-Z]\(I+\)$/.test(written)) return true;
  if (rings === 0 && /[a-z]/.test(bare)) return true;
  if (bare.includes("/") && !bare.includes("=")) return true;
  if (unbracketed === 0 && labels.length > 0 && !/[(=]/.test(bare)) return true;
  const symbols = written.match(/[A-Z][a-z]?/g) ?? [];
  return rings > 0 && /^(?:[A-Z][lr]?\d*)+$/.test(written) && new Set(symbols).size === symbols.length;
}

function isSure(written: string, { atoms }: Smiles, quoted: boolean): boolean {
  if (quoted) return atoms.length > 2 || /[[=#]/.test(written);
  return atoms.length >= SHORTEST_SURE && /CCC|[=#([\d]/.test(written) && !/[A-Z]-[A-Z]/.test(written);
}

/** The distinct SMILES strings in free text, in order. A reaction gives each of its sides. Linear in the text. */
export function findSmiles(source: string): FoundSmiles[] {
  const text = withoutLatex(source);
  const found = new Map<string, FoundSmiles>();
  const keep = (smiles: FoundSmiles): void => {
    if (!found.get(smiles.written)?.sure) found.set(smiles.written, smiles);
  };
  const read = new Map<string, ReturnType<typeof readRun>>();

  for (const { 0: run, index } of text.matchAll(RUN)) {
    if (run.length > LONGEST_SMILES || !/[BCNOPSFI[]|c[1-9]/.test(run) || /^[A-Z]?[a-z]{3,}\W?$/.test(run))
      continue;
    const quoted = QUOTES.test(text.charAt(index - 1));
    const announced = ANNOUNCED.test(text.slice(Math.max(0, index - 30), index));
    if (!read.has(run)) read.set(run, readRun(run));
    for (const smiles of read.get(run) ?? []) {
      const { written, atoms } = smiles;
      if (isWordOrFormula(smiles)) continue;
      const sure = (quoted && announced && atoms.length > 1) || isSure(written, smiles, quoted);
      if (sure || quoted || announced || atoms.length > 2 || written.includes("["))
        keep({ ...smiles, written, sure });
      // Asterisks at both ends are either a polymer's attachment points or Markdown's italics.
      const inner = quoted ? undefined : /^\*(.+)\*$/.exec(written)?.[1];
      const italic = inner === undefined ? null : readSmiles(inner);
      if (inner && italic && sure) keep({ ...italic, written: inner, sure: false });
    }
  }
  return [...found.values()];
}
