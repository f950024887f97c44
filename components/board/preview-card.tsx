import type { ReactElement } from "react";
import { drawable, PREVIEW_COLOURS, previewFrame } from "@/components/ui/preview-frame";
import { formatPoints, formatRank } from "@/lib/core/format-figures";
import type { Leaderboard } from "@/lib/operations/boards/board-view";

const { MUTED, ACCENT, TRACK } = PREVIEW_COLOURS;
const SHOWN = 5;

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

export function previewCard(leaderboard: Leaderboard, caption: string): ReactElement {
  const rows = rowsOf(leaderboard).slice(0, SHOWN);
  const column = { display: "flex", flexDirection: "column" } as const;
  const empty = (
    <div key="empty" style={{ fontSize: 34 }}>
      No run has been published yet.
    </div>
  );
  const drawn = rows.map(({ rank, name, note, score }, at) => (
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
  ));
  return previewFrame(leaderboard.title, caption, rows.length === 0 ? [empty] : drawn);
}
