export const REPEATS = Number(process.env.BENCH_REPEATS ?? 3);

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Runs a trial `REPEATS` times, and gives the median of each of its figures. */
export async function medians<Name extends string>(
  trial: () => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const trials: Record<Name, number>[] = [];
  while (trials.length < REPEATS) trials.push(await trial());
  const names = Object.keys(trials[0]) as Name[];
  return Object.fromEntries(names.map((name) => [name, median(trials.map((each) => each[name]))])) as Record<
    Name,
    number
  >;
}

export function report(
  label: string,
  value: number,
  unit: string,
  target?: { most: number } | { least: number },
): void {
  const figure = `${value.toFixed(value >= 100 || Number.isInteger(value) ? 0 : 2)} ${unit}`;
  const met = target && ("most" in target ? value <= target.most : value >= target.least);
  const bound = target && ("most" in target ? `at most ${target.most}` : `at least ${target.least}`);
  console.log(
    `  ${label.padEnd(46)}${figure.padEnd(16)}${target ? `${bound}: ${met ? "met" : "MISSED"}` : ""}`.trimEnd(),
  );
}
