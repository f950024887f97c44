import { cellLabel } from "@/components/format/labels";
import { formatInterval } from "@/components/format/scores";
import { formatPoints } from "@/lib/core/format-figures";
import type { RunView } from "@/lib/operations/runs/run-view";

/** For a link's preview, which is read with none of the page around it, so each warning comes first. */
export function runInWords(run: RunView): { title: string; description: string } {
  const place = `${run.benchmark_title} (${run.split})`;
  const marks = [run.review === "retracted" && "retracted", run.simulated && "simulated"].filter(Boolean);
  const title = `${run.name}${marks.length > 0 ? ` (${marks.join(", ")})` : ""} on ${run.benchmark_title}`;
  const cell = run.cells.find(({ retrieval }) => retrieval) ?? run.cells[0];
  if (run.review === "retracted" || cell === undefined)
    return { title, description: `This result on ${place} was retracted by the maintainers.` };
  const interval = cell.ci ? ` (95% interval ${formatInterval(cell.ci)})` : "";
  const sentences = [
    run.simulated && "Simulated: no real model was measured.",
    run.exposed && "Exposed to the answer key.",
    `${formatPoints(cell.score)} of 100${interval} on ${place}: ${cellLabel(cell).toLowerCase()}.`,
    `Submitted by ${run.organization}.`,
  ];
  return { title, description: sentences.filter(Boolean).join(" ") };
}
