import type { ReactElement } from "react";
import { formatInterval } from "@/components/format/scores";
import { drawable, PREVIEW_COLOURS, previewFrame } from "@/components/ui/preview-frame";
import { formatPoints } from "@/lib/core/format-figures";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { CellView, RunView } from "@/lib/operations/runs/run-view";

const { MUTED, TRACK } = PREVIEW_COLOURS;
const MODES_SHOWN = 3;

function scoreRows(cells: CellView[]): ReactElement[] {
  // A retrieval run is known by its retrieved mode, which comes last of five.
  const leading = cells.filter(({ retrieval }) => retrieval);
  const modes = [...new Set([...leading, ...cells].map(({ mode }) => mode))].slice(0, MODES_SHOWN);
  const protocols = [...new Set(cells.map(({ protocol }) => protocol))];
  const column = { display: "flex", alignItems: "baseline", width: 285 } as const;
  return [
    <div
      key="protocols"
      style={{ display: "flex", paddingLeft: 215, height: 44, fontSize: 24, color: MUTED }}
    >
      {protocols.map((protocol) => (
        <div key={protocol} style={column}>
          {PROTOCOLS[protocol].label}
        </div>
      ))}
    </div>,
    ...modes.map((mode) => (
      <div
        key={mode}
        style={{ display: "flex", alignItems: "center", height: 94, borderTop: `1px solid ${TRACK}` }}
      >
        <div style={{ width: 215, fontSize: 28 }}>{MODES[mode].label}</div>
        {cells
          .filter((cell) => cell.mode === mode)
          .map(({ protocol, score, ci }) => (
            <div key={protocol} style={column}>
              <div style={{ fontSize: 48, marginRight: 12 }}>{formatPoints(score)}</div>
              <div style={{ fontSize: 20, color: MUTED }}>{formatInterval(ci).replace("–", " to ")}</div>
            </div>
          ))}
      </div>
    )),
  ];
}

/** A retracted run's card has no score, since a picture travels without its page. */
export function runCard(run: RunView): ReactElement {
  const retracted = run.review === "retracted";
  const warnings = [
    retracted && "Retracted by the maintainers.",
    run.simulated && "Simulated: no real model was measured.",
    run.exposed && "Exposed to the answer key.",
  ];
  return previewFrame(run.name, `${run.benchmark_title}, ${run.split}`, [
    <div key="note" style={{ fontSize: 28, marginBottom: 24 }}>
      {warnings.filter(Boolean).join(" ") || `Submitted by ${drawable(run.organization, 50)}`}
    </div>,
    ...(retracted ? [] : scoreRows(run.cells)),
  ]);
}
