import type { Span } from "@/lib/core/judging/locate-evidence";

/** A stretch of text that Markdown must leave alone. */
export type Notation = Span &
  (
    | { kind: "formula"; tex: string; display: boolean }
    | { kind: "sub" | "sup"; text: string }
    | { kind: "verbatim" }
  );

const braced = (depth: number): string =>
  depth === 0 ? String.raw`\{[^{}]*\}` : String.raw`\{(?:[^{}]|${braced(depth - 1)})*\}`;

/** Each stops at the next opening of its kind or is bounded, so that unclosed ones cannot make the search quadratic. */
const NOTATION = new RegExp(
  [
    "(?<code>^ {0,3}```[^]*?(?:^ {0,3}```|(?![^]))|`[^`\\n]+`)",
    String.raw`\\\$`,
    String.raw`\$\$(?<display>[^$]+)\$\$`,
    String.raw`\\\[(?<bracketed>(?:\\[^[\]]|[^\\])+)\\\]`,
    String.raw`\\\((?<parenthesised>(?:\\[^()]|[^\\])+)\\\)`,
    String.raw`\$(?<inline>(?:\\.|[^$\\\n])+)\$(?!\d)`,
    String.raw`(?<environment>\\begin\{(?<name>[a-zA-Z]{1,12}\*?)\}[^]{1,2000}?\\end\{\k<name>\})`,
    String.raw`(?<command>\\(?:ce|pu|boxed)${braced(5)})`,
    String.raw`(?<quoted>(?<!\w)'[^\s'$_^|]{1,2000}')`,
    String.raw`(?<=\S)_\{(?<bracedSub>[^{}\\\n|]{1,24})\}`,
    String.raw`\^\{(?<bracedSup>[^{}\\\n|]{1,24})\}`,
    String.raw`(?<=[\p{L})\]])(?<![a-z]{3})_(?<sub>0\.\d+|\d+|[a-z](?![a-z])|[A-Z](?!\w))`,
    String.raw`\^(?<sup>\d{0,2}[-+−](?![\p{L}\d(])|[-−]?\d+(?:\.\d+)?|[a-z](?![a-z]))`,
  ].join("|"),
  "gmu",
);

/** "$5 to $ 10" is money. Padded dollars count only around something that prose does not hold. */
function isMaths(inner: string): boolean {
  return inner.trim() === inner || (/^\s.*\s$/.test(inner) && /[\\^_=]|^\s\S\s$/.test(inner));
}

function readMatch(groups: Record<string, string | undefined>, span: Span): Notation | null {
  const display = groups.display ?? groups.bracketed ?? groups.environment;
  if (display !== undefined) return { ...span, kind: "formula", tex: display, display: true };
  // Answer keys write \boxed{$x$}, which is text with maths inside.
  const command = groups.command?.includes("$")
    ? groups.command.replace(/^\\boxed/, "\\fbox")
    : groups.command;
  const tex = groups.inline ?? groups.parenthesised ?? command;
  if (tex !== undefined) return { ...span, kind: "formula", tex, display: false };
  const sub = groups.bracedSub ?? groups.sub;
  if (sub !== undefined) return { ...span, kind: "sub", text: sub };
  const sup = groups.bracedSup ?? groups.sup;
  if (sup !== undefined) return { ...span, kind: "sup", text: sup.replaceAll("-", "−") };
  return groups.quoted === undefined ? null : { ...span, kind: "verbatim" };
}

/** TeX, formulae typed as `H_2O` or `Ni^2+`, and quoted SMILES, in order. Nothing in a code span counts. */
export function findNotation(text: string): Notation[] {
  const found: Notation[] = [];
  const pattern = new RegExp(NOTATION);
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const groups = match.groups ?? {};
    if (groups.inline !== undefined && !isMaths(groups.inline)) {
      pattern.lastIndex = match.index + 1;
      continue;
    }
    const notation = readMatch(groups, { start: match.index, end: pattern.lastIndex });
    if (notation !== null) found.push(notation);
  }
  return found;
}
