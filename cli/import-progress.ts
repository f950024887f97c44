import { SingleBar } from "cli-progress";
import type { ImportProgress } from "@/lib/operations/benchmarks/upload-pack";

/** A quick import prints nothing. */
const QUIET_MS = 2000;

/** On standard error, so that `--json` keeps standard output to itself. A log gets a line every 10 s. */
export function importProgress(): { report(progress: ImportProgress): void; stop(): void } {
  const bar = new SingleBar({
    format: "[{bar}] {percentage}% {stage}",
    barsize: 30,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    clearOnComplete: true,
  });
  const since = Date.now();
  return {
    report({ stage, done, total }) {
      const words = { stage: stage.replace("_", " ") };
      if (Date.now() - since < QUIET_MS) return;
      if (!bar.isActive) bar.start(total, done, words);
      bar.setTotal(total);
      bar.update(done, words);
    },
    stop: () => bar.stop(),
  };
}
