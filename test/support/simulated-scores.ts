/** Scores with a known truth, for checking the statistics. Nothing here uses the code under test. */

export type Random = () => number;

/** Marsaglia's xorshift128, in [0, 1). */
export function seededRandom(seed: number): Random {
  let [x, y, z, w] = [123456789 ^ seed, 362436069, 521288629, 88675123];
  const next = () => {
    const t = x ^ (x << 11);
    [x, y, z, w] = [y, z, w, w ^ (w >>> 19) ^ t ^ (t >>> 8)];
    return (w >>> 0) / 2 ** 32;
  };
  for (let warm = 0; warm < 32; warm++) next();
  return next;
}

export interface SimulatedSplit {
  marks: number[];
  /** A fresh attempt, as points by problem, by a model whose true score is 100 × `skill`. */
  attempt(skill: number): number[];
}

/**
 * Problems of 2 to 7 subquestions, each of 1 to 6 marks and all or nothing. A problem's difficulty is common to
 * all models, and each attempt has luck of its own for the whole problem, so subquestions go together. Both
 * average zero, which keeps the true score at the skill.
 */
export function simulatedSplit(problems: number, random: Random): SimulatedSplit {
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const drawn = Array.from({ length: problems }, () => ({
    fullMarks: Array.from({ length: 1 + upTo(6) }, () => upTo(6)),
    ease: 2 * random() - 1,
  }));
  return {
    marks: drawn.map(({ fullMarks }) => fullMarks.reduce((sum, mark) => sum + mark)),
    attempt: (skill) =>
      drawn.map(({ fullMarks, ease }) => {
        const chance = skill + Math.min(skill, 1 - skill) * (0.65 * ease + 0.35 * (2 * random() - 1));
        return fullMarks.reduce((sum, mark) => sum + (random() < chance ? mark : 0), 0);
      }),
  };
}

export function finish<T>(steps: Generator<void, T, void>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
