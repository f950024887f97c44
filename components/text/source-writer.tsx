import type { ReactNode } from "react";
import type { Span } from "@/lib/core/judging/locate-evidence";
import type { Notation } from "@/lib/core/text/find-notation";
import { typeset } from "@/lib/core/text/typeset";
import type { Spend } from "./page-budget";

export interface Highlight extends Span {
  /** Shown where it starts: the number of a rubric line. */
  label?: string;
  tone?: "good" | "bad" | "neutral";
}

export interface SourceWriter {
  /** A stretch of the text, with its notation typeset and its highlights marked. Call it in reading order. */
  write(span: Span): ReactNode[];
}

function Formula({ html, display }: { html: string; display: boolean }): ReactNode {
  return <span className={display ? "block" : undefined} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function sourceWriter(
  text: string,
  notation: Notation[],
  highlights: Highlight[],
  spend: Spend,
): SourceWriter {
  const labelled = new Set<Highlight>();
  const edges = [...new Set(highlights.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  let next = 0;

  function marked({ start, end }: Span, content: ReactNode): ReactNode {
    const over = highlights.filter((highlight) => highlight.start < end && highlight.end > start);
    if (over.length === 0) return content;
    const opening = over.filter((highlight) => !labelled.has(highlight));
    opening.forEach((highlight) => labelled.add(highlight));
    const label = [...new Set(opening.flatMap((highlight) => highlight.label ?? []))].join(", ");
    return (
      <mark key={`mark ${start}`} data-tone={over.at(-1)?.tone} data-label={label || undefined}>
        {content}
      </mark>
    );
  }

  function plain({ start, end }: Span): ReactNode[] {
    const cuts = [start, ...edges.filter((edge) => edge > start && edge < end)];
    return cuts.flatMap((from, at) => {
      const to = cuts[at + 1] ?? end;
      return from < to ? [marked({ start: from, end: to }, text.slice(from, to))] : [];
    });
  }

  function drawn(item: Notation): ReactNode {
    if (item.kind === "verbatim" || !spend("elements", 1)) return null;
    if (item.kind !== "formula") return <item.kind key={item.start}>{item.text}</item.kind>;
    const html = spend("tex", item.tex.length) ? typeset(item.tex, item.display) : null;
    if (html === null || !spend("markup", html.length)) return null;
    return <Formula key={item.start} html={html} display={item.display} />;
  }

  function write({ start, end }: Span): ReactNode[] {
    const parts: ReactNode[] = [];
    let from = start;
    for (let item = notation[next]; item !== undefined && item.end <= end; item = notation[++next]) {
      const node = item.start < from ? null : drawn(item);
      if (node === null) continue;
      parts.push(...plain({ start: from, end: item.start }), marked(item, node));
      from = item.end;
    }
    return [...parts, ...plain({ start: from, end })];
  }

  return { write };
}
