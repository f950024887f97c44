import type { ReactElement } from "react";
import { formatPoints, formatRank } from "@/lib/core/format-figures";
import type { Leaderboard } from "@/lib/operations/boards/board-view";

export const PREVIEW_SIZE = { width: 1200, height: 630 };

const [PAPER, INK, MUTED, ACCENT, TRACK] = ["#f8f7f3", "#171d20", "#566065", "#0b6468", "#e6e4dc"];
const SHOWN = 5;

/** The renderer would fetch a font from the web for any character that its own lacks, so it is given none. */
function drawable(text: string, most: number): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\x20-\x7e]+/g, "?");
  return plain.length > most ? `${plain.slice(0, most - 3)}...` : plain;
}

function rowsOf({
  entries,
  reported,
  mode,
}: Leaderboard): { rank: string; name: string; note: string; score: number }[] {
  if (entries.length > 0) {
    return entries.map(({ rank, name, score, simulated, exposed }) => {
      const note = [simulated && "simulated", exposed && "exposed"].filter(Boolean).join(", ");
      return { rank: formatRank(rank).replace("–", "-"), name, note, score };
    });
  }
  return reported.flatMap(({ name, score, ...row }) =>
    score !== null && (row.mode ?? mode) === mode && row.source.id === reported[0]?.source.id
      ? { rank: "", name, note: "reported, not run here", score }
      : [],
  );
}

/** For `next/og`, which knows only inline styles and flex boxes. */
export function previewCard(leaderboard: Leaderboard, caption: string): ReactElement {
  const rows = rowsOf(leaderboard).slice(0, SHOWN);
  const column = { display: "flex", flexDirection: "column" } as const;
  return (
    <div
      style={{
        ...column,
        ...PREVIEW_SIZE,
        padding: "44px 64px",
        background: PAPER,
        color: INK,
        borderTop: `12px solid ${ACCENT}`,
      }}
    >
      <div style={{ fontSize: 58 }}>{drawable(leaderboard.title, 34)}</div>
      <div
        style={{ fontSize: 26, color: MUTED, marginBottom: 24 }}
      >{`Argusboard: ${drawable(caption, 70)}`}</div>
      {rows.length === 0 && <div style={{ fontSize: 34 }}>No run has been published yet.</div>}
      {rows.map(({ rank, name, note, score }, at) => (
        <div
          key={at}
          style={{ display: "flex", alignItems: "center", height: 80, borderTop: `1px solid ${TRACK}` }}
        >
          {rank && <div style={{ width: 120, fontSize: 26, color: MUTED }}>{rank}</div>}
          <div style={{ ...column, flexGrow: 1 }}>
            <div style={{ fontSize: 30 }}>{drawable(name, 26)}</div>
            <div style={{ fontSize: 18, color: MUTED }}>{note}</div>
          </div>
          <div style={{ display: "flex", width: 380, height: 16, background: TRACK }}>
            <div style={{ width: `${score}%`, background: ACCENT }} />
          </div>
          <div style={{ display: "flex", justifyContent: "flex-end", width: 120, fontSize: 38 }}>
            {formatPoints(score)}
          </div>
        </div>
      ))}
    </div>
  );
}
