import type { Estimate } from "@/lib/operations/runs/estimate-run";
import type { CellView, RunView } from "@/lib/operations/runs/run-view";

export function describeEstimate({ cells, calls, cost, basis }: Estimate): string {
  const price = cost === null ? "cost unknown without prices" : `about $${cost.toFixed(2)}`;
  return `Cells: ${cells}. Calls to the endpoint: ${calls.endpoint}, ${price}. ${basis}`;
}

function describeCell({ mode, protocol, score, ci }: CellView): string {
  const interval = ci ? `  (${ci[0].toFixed(1)} to ${ci[1].toFixed(1)})` : "";
  return `  ${mode.padEnd(14)}${protocol.padEnd(19)}${score.toFixed(1).padStart(5)}${interval}`;
}

export function describeRun(run: RunView): string[] {
  const reviewed = run.review === "pending" ? "" : ` and ${run.review}`;
  return [
    `${run.name} on ${run.benchmark}/${run.split} is ${run.status.replace("_", " ")}${reviewed}.`,
    run.simulated && "Simulated: no real model was measured.",
    run.dropped_protocols.length > 0 && `Not granted at admission: ${run.dropped_protocols.join(", ")}.`,
    run.pause_reason,
    run.review_reason,
    run.status === "completed" &&
      run.cells.length === 0 &&
      "Held-out scores are shown once they are published.",
    ...run.cells.map(describeCell),
  ].filter((line) => typeof line === "string");
}
