import { ELEMENTS, isMetal } from "./elements";

export const LONGEST_SMILES = 3000;
const MOST_ATOMS = 400;

/** A string with the syntax of SMILES. Whether it is chemistry is for RDKit to say. */
export interface Smiles {
  /** For RDKit: without atom maps, and with placeholder n of `labels` as the dummy atom `[n*]`. */
  plain: string;
  /** The distinct placeholders, sorted. */
  labels: string[];
  /** Every atom but hydrogen, sorted. Structures that differ here are `different`. */
  atoms: string[];
  unbracketed: number;
  rings: number;
  metal: boolean;
}

const TOKEN = /\[[^[\]\s]{1,24}\]|Cl|Br|[BCNOPSFIbcnops*]|%\d\d|%\(\d{1,3}\)|\d|->|<-|[-=#$:/\\.()]/y;
const BRACKET_ATOM =
  /^\d{0,3}(#\d{1,3}|[A-Z][a-z]?|se|as|te|[bcnops*])(?:@(?:@|(?:TH|AL|SP|TB|OH)\d\d?)?)?(?:H\d?)?(?:[+-]\d?|\+\+\+?|---?)?$/;
const LABEL = /^(?=.*[A-Za-z*])[\w*+\-'^{}()]+$/;
/** In a structure these are aryl, acetyl and propyl. */
const GROUPS = new Set(["Ar", "Ac", "Pr"]);

type Atom = { symbol: string; written: string } | { label: string };

function readAtom(token: string): Atom | null {
  const capital = (symbol: string): string => symbol.charAt(0).toUpperCase() + symbol.slice(1);
  if (!token.startsWith("[")) return { symbol: capital(token), written: token };
  const inner = token.slice(1, -1).replace(/:\d+$/, "");
  const name = BRACKET_ATOM.exec(inner)?.[1] ?? "";
  const symbol = name.startsWith("#") ? ELEMENTS[Number(name.slice(1))] : capital(name);
  const numbered = symbol === "*" && /^\d/.test(inner);
  if (symbol && ELEMENTS.includes(symbol) && !GROUPS.has(inner) && !numbered)
    return { symbol, written: `[${inner}]` };
  return LABEL.test(inner) ? { label: inner.replace(/[_^{}]/g, "") } : null;
}

/** Reads one molecule or mixture in a single pass, and gives null for whatever is not SMILES. */
export function readSmiles(written: string): Smiles | null {
  if (written.length > LONGEST_SMILES) return null;
  const pieces: (string | Atom)[] = [];
  const branches: number[] = [];
  const openRings = new Map<string, number>();
  const parents: number[] = [];
  let [current, rings, last] = [-1, 0, "."];

  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < written.length;) {
    const token = TOKEN.exec(written)?.[0];
    if (token === undefined) return null;
    const afterAtom = last === "atom" || last === ")";
    if (/^[[A-Za-z*]/.test(token)) {
      const atom = readAtom(token);
      if (atom === null || parents.length === MOST_ATOMS) return null;
      current = parents.push(last === "." ? -1 : current) - 1;
      pieces.push(atom);
      last = "atom";
      continue;
    }
    pieces.push(token);
    if (/^[%\d]/.test(token)) {
      const opener = openRings.get(token);
      if ((!afterAtom && last !== "bond") || opener === current || opener === parents[current]) return null;
      if (openRings.delete(token)) rings++;
      else openRings.set(token, current);
      last = "atom";
    } else if (token === "(" || token === ")" || token === ".") {
      if (!afterAtom || (token === ")" && branches.length === 0)) return null;
      if (token === "(") branches.push(current);
      if (token === ")") current = branches.pop() ?? -1;
      last = token;
    } else {
      if (!afterAtom && last !== "(") return null;
      last = "bond";
    }
  }
  if ((last !== "atom" && last !== ")") || branches.length + openRings.size > 0) return null;

  const atoms = pieces.filter((piece) => typeof piece !== "string");
  const labels = [...new Set(atoms.flatMap((atom) => ("label" in atom ? [atom.label] : [])))].sort();
  const plainly = (piece: string | Atom): string => {
    if (typeof piece === "string") return piece;
    return "label" in piece ? `[${labels.indexOf(piece.label) + 1}*]` : piece.written;
  };
  const names = atoms.map((atom) => ("label" in atom ? `[${atom.label}]` : atom.symbol));
  return {
    plain: pieces.map(plainly).join(""),
    labels,
    atoms: names.filter((name) => name !== "H").sort(),
    unbracketed: atoms.filter((atom) => "written" in atom && /^[A-Za-z]/.test(atom.written)).length,
    rings,
    metal: names.some(isMetal),
  };
}

/** The molecules of a mixture, or the string itself where a ring bond crosses a dot. */
export function componentsOf(written: string): string[] {
  const parts = written.split(".");
  return parts.length > 1 && parts.every((part) => readSmiles(part) !== null) ? parts : [written];
}
