import { boardAddress, boardCaption } from "./board-caption";
import type { Leaderboard } from "./board-view";

const SPELT: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // BibTeX counts braces even after a backslash.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

function tex(text: string): string {
  return text.replace(/[\\~^{}&%$#_]/g, (mark) => SPELT[mark] ?? `\\${mark}`);
}

function noteOf({ board, entries, reported }: Leaderboard): string {
  if (board === null) {
    const credits = [...new Set(reported.map(({ source }) => source.credit))];
    return credits.length > 0 ? `Scores reported by ${credits.join("; ")}, and not run here` : "No entries";
  }
  return [
    `Board ${board.id}, questions version ${board.questions_version}`,
    ...(board.last_published_at === null ? [] : [`Latest entry ${board.last_published_at.slice(0, 10)}`]),
    ...(entries.some(({ simulated }) => simulated) ? ["Includes simulated results"] : []),
  ].join(". ");
}

/** A BibTeX entry. */
export function citeBoard(leaderboard: Leaderboard, publicUrl: string): string {
  const { benchmark, title, board } = leaderboard;
  const fields = {
    title: `{${tex(title)}} leaderboard: ${tex(boardCaption(leaderboard))}`,
    howpublished: `Argusboard at ${tex(new URL(publicUrl).host)}`,
    year: board?.last_published_at?.slice(0, 4),
    url: boardAddress(leaderboard, publicUrl),
    note: tex(noteOf(leaderboard)),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}}` : []));
  return `@misc{${benchmark}-${board?.id.slice(0, 8) ?? "leaderboard"},\n${lines.join(",\n")}\n}\n`;
}
