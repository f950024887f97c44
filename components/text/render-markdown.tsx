import type { Nodes, Parents, Root, TableRow } from "mdast";
import type { ReactNode } from "react";
import type { Span } from "@/lib/core/judging/locate-evidence";
import type { SourceWriter } from "./source-writer";

function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** Infinite for a tree too deep to render. */
export function countNodes(node: Nodes, depth = 0): number {
  if (depth > 24) return Infinity;
  const children = "children" in node ? node.children : [];
  return children.reduce((sum, child) => sum + countNodes(child, depth + 1), 1);
}

/** The tree gives the structure only. Every word comes from the text itself, so that none is lost or renumbered. */
export function renderMarkdown(root: Root, text: string, { write }: SourceWriter): ReactNode {
  const inside = (node: Parents): ReactNode[] => node.children.map(render);

  function within(node: Nodes, opening: RegExp, closing: RegExp): ReactNode[] {
    const { start, end } = spanOf(node);
    const from = start + (opening.exec(text.slice(start, end))?.[0].length ?? 0);
    const tail = text.slice(Math.max(from, end - 40), end);
    return write({ start: from, end: end - (closing.exec(tail)?.[0].length ?? 0) });
  }

  function row(node: TableRow, at: number): ReactNode {
    return (
      <tr key={at}>
        {node.children.map((cell, column) => {
          const Cell = at === 0 && cell.children.length > 0 ? "th" : "td";
          return <Cell key={column}>{inside(cell)}</Cell>;
        })}
      </tr>
    );
  }

  function render(node: Nodes, key: number): ReactNode {
    const { start, end } = spanOf(node);
    switch (node.type) {
      case "paragraph":
        return <p key={key}>{inside(node)}</p>;
      case "heading":
        // Not a real heading, so that an answer cannot rearrange the page's outline.
        return (
          <p key={key} className="font-semibold">
            {inside(node)}
          </p>
        );
      case "strong":
        return <strong key={key}>{inside(node)}</strong>;
      case "emphasis":
        return <em key={key}>{inside(node)}</em>;
      case "inlineCode":
        return <code key={key}>{within(node, /^`+/, /`+$/)}</code>;
      case "code":
        return <pre key={key}>{within(node, /^`+[a-z]{0,12}\r?\n|^`+/, /\s*```+\s*$/)}</pre>;
      case "list":
        return <ul key={key}>{inside(node)}</ul>;
      case "listItem": {
        const marker = /^\s*(\S+)/.exec(text.slice(start, Math.min(end, start + 50)))?.[1];
        return (
          <li key={key}>
            <span>{marker === "*" ? "•" : marker}</span>
            <div>{inside(node)}</div>
          </li>
        );
      }
      case "table":
        return (
          <table key={key}>
            <tbody>{node.children.map(row)}</tbody>
          </table>
        );
      case "thematicBreak":
        return <hr key={key} />;
      default:
        return write({ start, end });
    }
  }

  return inside(root);
}
