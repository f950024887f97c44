import { setTimeout as sleep } from "node:timers/promises";
import { SingleBar } from "cli-progress";
import { isArgusError } from "@/lib/core/argus-error";
import type { RunView } from "@/lib/operations/runs/run-view";
import type { RemoteSite } from "./remote-site";

const FIRST_POLL_MS = 200;
const SLOWEST_POLL_MS = 5000;
/** A site may restart during a run that takes hours. */
const OUTAGE_MS = 10 * 60_000;

export function atRest({ status }: RunView): boolean {
  return status === "completed" || status === "paused" || status === "cancelled";
}

function stateOf({ status, progress: { seconds_left: seconds }, retries }: RunView): string {
  const notes = [
    status.replace("_", " "),
    status === "running" && seconds !== null && `about ${Math.ceil(seconds / 60)} min left`,
    retries > 0 && `${retries} retried`,
  ];
  return notes.filter(Boolean).join(", ");
}

/** Gives the run once it is at rest, or as it stands when `timeoutMs` is up. A log gets a line every 15 s. */
export async function followRun(site: RemoteSite, first: RunView, timeoutMs: number): Promise<RunView> {
  const bar = new SingleBar({
    format: "[{bar}] {value}/{total} {state}",
    barsize: 30,
    noTTYOutput: true,
    notTTYSchedule: 15_000,
  });
  const endsAt = Date.now() + timeoutMs;
  let run = first;
  let heardAt = Date.now();
  bar.start(run.progress.total, run.progress.done, { state: stateOf(run) });
  try {
    for (
      let wait = FIRST_POLL_MS;
      !atRest(run) && Date.now() < endsAt;
      wait = Math.min(wait * 1.3, SLOWEST_POLL_MS)
    ) {
      await sleep(Math.min(wait, endsAt - Date.now()));
      try {
        run = await site.call<RunView>("GET", `/runs/${run.id}`);
        heardAt = Date.now();
        bar.setTotal(run.progress.total);
        bar.update(run.progress.done, { state: stateOf(run) });
      } catch (error) {
        const passing = isArgusError(error) && ["unavailable", "rate_limited"].includes(error.code);
        if (!passing || Date.now() - heardAt > OUTAGE_MS) throw error;
        bar.update({ state: "the site is not answering; still trying" });
      }
    }
  } finally {
    bar.stop();
  }
  return run;
}
