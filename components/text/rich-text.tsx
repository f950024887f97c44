import "katex/dist/katex.min.css";
import type { ReactNode } from "react";
import { formatCount } from "@/components/format/quantities";
import { classNames } from "@/components/ui/class-names";
import { findNotation } from "@/lib/core/text/find-notation";
import { parseMarkdown } from "@/lib/core/text/parse-markdown";
import { pageBudget } from "./page-budget";
import { countNodes, renderMarkdown } from "./render-markdown";
import "./rich-text.css";
import { sourceWriter, type Highlight } from "./source-writer";

const MAX_FORMATTED = 50_000;
const MAX_SHOWN = 150_000;
/** To the parser, a line can cost as much as this many characters. */
const LINE_COST = 80;
const MAX_HIGHLIGHTS = 100;

interface Props {
  text: string;
  /** Positions in `text`, as `evidenceLocator` gives them. */
  highlights?: Highlight[];
  /** `line` is for a rubric line or a quotation, whose leading "-" or "1." is no list. `source` formats nothing. */
  as?: "blocks" | "line" | "source";
  className?: string;
}

/** Text from a pack, a model or a judge, with its maths typeset. For server components only. */
export function RichText({ text: whole, highlights = [], as = "blocks", className }: Props): ReactNode {
  const spend = pageBudget();
  const text = whole.slice(0, MAX_SHOWN);
  const formatted =
    as !== "source" &&
    text.length <= MAX_FORMATTED &&
    spend("text", text.length + LINE_COST * text.split(/[\r\n]+/).length);
  const notation = formatted ? findNotation(text) : [];
  const writer = sourceWriter(text, notation, highlights.slice(0, MAX_HIGHLIGHTS), spend);
  const tree = formatted ? parseMarkdown(text, notation, as === "blocks") : null;
  const mayScroll =
    notation.some((item) => item.kind === "formula" && (item.display || item.tex.length > 24)) ||
    tree?.children.some(({ type }) => type === "table");

  return (
    <div
      tabIndex={mayScroll ? 0 : undefined}
      className={classNames("rich-text", as === "source" && "font-mono text-xs/5", className)}
    >
      {tree !== null && spend("elements", countNodes(tree)) ? (
        renderMarkdown(tree, text, writer)
      ) : (
        <p className="whitespace-pre-wrap">{writer.write({ start: 0, end: text.length })}</p>
      )}
      {whole.length > text.length && (
        <p className="font-sans text-xs text-warn">
          Another {formatCount(whole.length - text.length)} characters are not shown here. The JSON download
          has all of it.
        </p>
      )}
    </div>
  );
}
