import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import type { Span } from "@/lib/core/judging/locate-evidence";

/**
 * Links and escapes would eat SMILES, where `[N+](=O)` and `C=C\[O-]` are common, and a quotation would eat the
 * sign of "> 5 mol". With HTML and images gone too, the parser cannot produce anything that loads or leads away.
 */
const NEVER = [
  "autolink",
  "blockQuote",
  "characterEscape",
  "characterReference",
  "codeIndented",
  "definition",
  "hardBreakEscape",
  "htmlFlow",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
  "setextUnderline",
];
const BLOCKS = ["codeFenced", "headingAtx", "list", "table", "thematicBreak"];

/** Stars that are markup: a bullet, a rule, a bold pair, or italics around words. The rest multiply or mark. */
const STARS =
  /(^[ \t]{0,40}\* |^\*{3,}$|(?<![\w*])(?:\*{2,3}(?=\S)|\*(?:[EZRS]|[A-Z]?[a-z]{2}[^*\n]{0,200}?)\*(?![\w*]))|(?<=\S)\*{2,3}(?![\w*]))|\*+/gm;

/** The parser is quadratic in each of these. */
const MAX_STARS = 1200;
const MAX_TICKS = 1200;
const MAX_PIPES = 1500;
const MAX_LINES = 800;
const DEEP_NESTING = /^(?:[ \t]*(?:[-+*]|\d{1,9}[.)])[ \t]){5}|^[ \t]{40,}(?:[-+*]|\d{1,9}[.)])[ \t]/m;

function countOf(text: string, character: string): number {
  return text.split(character).length - 1;
}

/** The same length as the text, so that positions in the tree are positions in the text. */
function mask(text: string, hidden: Span[]): string {
  const parts = hidden.flatMap(({ start, end }, at) => [
    text.slice(hidden[at - 1]?.end ?? 0, start),
    "x".repeat(end - start),
  ]);
  return (parts.join("") + text.slice(hidden.at(-1)?.end ?? 0))
    .replace(/\[\*+\]/g, (placeholder) => "x".repeat(placeholder.length))
    .replace(STARS, (stars, markup?: string) => markup ?? "x".repeat(stars.length))
    .replace(/[_\0\uFEFF]/g, "x")
    .replace(/^( *)~(?=~~)/gm, "$1x")
    .replaceAll("\\|", "xx");
}

/** The text's structure, with `hidden` taken for plain words. Null where parsing it would cost too much. */
export function parseMarkdown(text: string, hidden: Span[], blocks: boolean): Root | null {
  const masked = mask(text, hidden);
  const costly =
    countOf(masked, "*") > MAX_STARS ||
    countOf(masked, "`") > MAX_TICKS ||
    countOf(masked, "|") > MAX_PIPES ||
    countOf(masked.replace(/\r\n?/g, "\n"), "\n") > MAX_LINES ||
    masked.includes("`````") ||
    DEEP_NESTING.test(masked);
  if (costly) return null;
  return fromMarkdown(masked, {
    extensions: [gfmTable(), { disable: { null: blocks ? NEVER : [...NEVER, ...BLOCKS] } }],
    mdastExtensions: [gfmTableFromMarkdown()],
  });
}
