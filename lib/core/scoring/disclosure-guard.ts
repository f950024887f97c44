import { required } from "@/lib/core/required";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";

/** A witness's view of the admitted groups: in echelon form, with every pivot in a problem that it owns. */
type Witness = { pivot: number; row: number[] }[];

/** Elimination modulo a prime is exact, and the products of its residues fit a double. */
const PRIME = 2 ** 26 - 5;

export interface Disclosure {
  items: readonly number[];
  /** What each item's points are divided by in the figure that is shown, where not all alike. */
  divisors?: readonly number[];
  /** The figure holds other items too, so it tells something even where these follow from earlier ones. */
  partial?: boolean;
}

/** By Fermat's little theorem, for a value in whole billionths. */
function inverse(value: number): number {
  let result = 1;
  for (let base = Math.round(value * 1e9) % PRIME, power = PRIME - 2; power > 0; power >>= 1) {
    if (power & 1) result = (result * base) % PRIME;
    base = (base * base) % PRIME;
  }
  return result;
}

/**
 * Returns a function that says whether a group's total may be shown beside those already admitted.
 *
 * Size alone is not enough: a tag on five problems and a tag on the same five and one more give that one away,
 * and longer sums and differences do the same. So five witnesses own separate problems, and a group is admitted
 * only if each witness can still tell all admitted groups apart from its own problems alone. Any combination of
 * the totals then involves a problem of every witness: five problems at least. The test is sufficient, not
 * necessary, so it may withhold a harmless group. It never looks at a score.
 *
 * @param problemOf The problem of each item.
 * @param demand For each problem, how much groups still to come need it. The least needed is given out first.
 */
export function disclosureGuard(
  problemOf: readonly number[],
  demand: readonly number[],
): (disclosure: Disclosure) => boolean {
  const witnesses = Array.from({ length: MIN_PROBLEMS }, (): Witness => []);
  const preferred = problemOf
    .map((problem, item) => ({ problem, item }))
    .sort((a, b) => required(demand[a.problem], "demand") - required(demand[b.problem], "demand"));
  let owners = new Map<number, Witness>();

  return ({ items, divisors, partial = false }) => {
    const group = problemOf.map(() => 0);
    for (const [at, item] of items.entries()) group[item] = inverse(divisors?.[at] ?? 1);
    const claimed = new Map(owners);
    const additions: (() => void)[] = [];
    for (const witness of witnesses) {
      const row = reduce(group, witness);
      const open = preferred.filter(({ item }) => row[item] !== 0);
      // It follows from the totals already shown, and so tells nothing new.
      if (open.length === 0) return !partial;
      const choice =
        open.find(({ problem }) => claimed.get(problem) === witness) ??
        open.find(({ problem }) => !claimed.has(problem));
      if (choice === undefined) return false;
      claimed.set(choice.problem, witness);
      additions.push(() => witness.push({ pivot: choice.item, row }));
    }
    owners = claimed;
    for (const add of additions) add();
    return true;
  };
}

/** What is left of a group once it is cancelled at each of the witness's pivots. */
function reduce(group: number[], witness: Witness): number[] {
  return witness.reduce((rest, { pivot, row }) => {
    const excess = required(rest[pivot], "pivot");
    const scale = required(row[pivot], "pivot");
    return excess === 0
      ? rest
      : rest.map((value, at) => (value * scale - (row[at] as number) * excess) % PRIME);
  }, group);
}

/**
 * Whether the mean of the problems' percentages, beside the pooled score, would give away a small group: the two
 * weigh problems of equal marks alike, so their difference can be made to rest on the others alone.
 */
export function meanDiscloses(marksByProblem: readonly number[]): boolean {
  const marked = marksByProblem.filter((marks) => marks > 0);
  return [...new Set(marked)].some((common) => {
    const others = marked.filter((marks) => marks !== common).length;
    return others > 0 && others < MIN_PROBLEMS;
  });
}
