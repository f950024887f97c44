/** Measures the statistics on simulated scores with a known truth: `npx tsx bench/statistics.ts`. */
import { cpus } from "node:os";
import { bootstrap } from "@/lib/core/statistics/bootstrap";
import { excludesZero } from "@/lib/core/statistics/interval";
import { pairedDifference } from "@/lib/core/statistics/paired-difference";
import { rankRanges } from "@/lib/core/statistics/rank-ranges";
import { finish, seededRandom, simulatedSplit } from "@/test/support/simulated-scores";
import { reportShare } from "./report-share";

const SPLITS = 10_000;
const BOARDS = 400;
const seed = "bench";

function coverage(problems: number, truth: number, contests = 1): void {
  const strata = Array.from({ length: problems }, (_, at) => String(at % contests));
  reportShare(
    `Covers a score of ${truth}, ${problems} problems in ${contests} contest(s)`,
    SPLITS,
    (random) => {
      const { marks, attempt } = simulatedSplit(problems, random);
      const { ci } = bootstrap({ marks, seed, strata }).estimate(attempt(truth / 100));
      return ci !== null && ci[0] <= truth && truth <= ci[1];
    },
  );
}

function timeRanking(count: number): void {
  const { marks, attempt } = simulatedSplit(105, seededRandom(2));
  const entries = Array.from({ length: count }, (_, at) => attempt(0.1 + (0.7 * at) / count));
  const steps = rankRanges({ marks, entries, seed: `cold ${count}` });
  const times: number[] = [];
  const before = process.cpuUsage();
  for (let done = false; !done;) {
    const start = performance.now();
    done = steps.next().done === true;
    times.push(performance.now() - start);
  }
  const cpu = process.cpuUsage(before).user / 1000;
  const total = times.reduce((sum, time) => sum + time);
  console.log(
    `Ranks ${count} entries: ${total.toFixed(0)} ms, ${cpu.toFixed(0)} ms of CPU, longest step ${Math.max(...times).toFixed(0)} ms`,
  );
}

console.log(`Simulated scores. Node ${process.version}, ${cpus()[0]?.model}. ± is one standard error.`);
timeRanking(25);
timeRanking(300);

coverage(105, 55);
coverage(105, 10);
coverage(36, 55);
coverage(12, 55);
coverage(5, 55);
coverage(12, 55, 4);

reportShare("Two equal models are too close to call, 105 problems", SPLITS, (random) => {
  const { marks, attempt } = simulatedSplit(105, random);
  return !excludesZero(pairedDifference({ marks, seed, a: attempt(0.55), b: attempt(0.55) }).ci);
});

for (const problems of [105, 36, 12]) {
  reportShare(`Rank range is 1 to 25 among 25 equal models, ${problems} problems`, BOARDS, (random) => {
    const { marks, attempt } = simulatedSplit(problems, random);
    const entries = Array.from({ length: 25 }, () => attempt(0.55));
    const ranges = finish(rankRanges({ marks, entries, seed }));
    return ranges.filter(([best, worst]) => best === 1 && worst === 25).length / 25;
  });
}
