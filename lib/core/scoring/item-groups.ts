import type { Problem } from "@/lib/core/problem";
import { required } from "@/lib/core/required";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import { contestGuard } from "./contest-guard";
import { disclosureGuard } from "./disclosure-guard";

export interface ItemGroup {
  /** Places in the split's order of subquestions. */
  items: number[];
  /** How many problems they come from. */
  problems: number;
}

export interface Position {
  /** The subquestion's place in its problem, from 1. */
  position: number;
  /** Whether later places are counted in with it. */
  andLater: boolean;
}

export interface ItemGroups {
  /** In natural order: 2.9 before 2.10. */
  tags: (ItemGroup & { tag: string })[];
  positions: (ItemGroup & Position)[];
  /** Groups left out to protect small sets of problems. */
  withheld: number;
  /** Whether small groups were looked for. */
  guarded: boolean;
}

export interface ItemGroupsInput {
  problems: Problem[];
  /** The topic tags of each subquestion, in the split's order. */
  tags: readonly (readonly string[])[];
  /** For a split that is not public: no group, and no sum or difference of groups, has under five problems. */
  largeGroupsOnly: boolean;
  /** The items of groups shown under earlier tags: moving one tag must not give one item away. */
  shownBefore?: readonly number[][];
}

interface Item {
  at: number;
  problem: number;
  position: number;
}

export const NATURAL = new Intl.Collator("en", { numeric: true });

/** The groups depend on the split alone, so every run and every comparison shows the same ones. */
export function itemGroups({
  problems,
  tags,
  largeGroupsOnly,
  shownBefore = [],
}: ItemGroupsInput): ItemGroups {
  const all = problems.flatMap(({ subquestions }, problem) =>
    subquestions.map(({ fullMark }, place) => ({ problem, position: place + 1, fullMark })),
  );
  if (tags.length !== all.length) throw new Error(`Tags for ${tags.length} of ${all.length} subquestions`);
  // An item with no marks is known to score 0, so it would hide nothing.
  const items = all.flatMap((item, at): Item[] => (item.fullMark > 0 ? [{ ...item, at }] : []));

  const byTag = [...new Set(items.flatMap(({ at }) => tags[at] ?? []))]
    .sort(NATURAL.compare)
    .map((tag) => ({ tag, ...groupOf(items.filter(({ at }) => tags[at]?.includes(tag))) }));
  const byPosition = positionGroups(items, largeGroupsOnly ? MIN_PROBLEMS : 1);
  if (!largeGroupsOnly) return { tags: byTag, positions: byPosition, withheld: 0, guarded: false };

  const problemOf = all.map(({ problem }) => problem);
  const shown = safeGroups(problems, groupOf(items), [...byPosition, ...byTag], problemOf, shownBefore);
  return {
    tags: byTag.filter((group) => shown.has(group)),
    positions: byPosition.filter((group) => shown.has(group)),
    withheld: byTag.length + byPosition.length - shown.size,
    guarded: true,
  };
}

function groupOf(items: Item[]): ItemGroup {
  return { items: items.map(({ at }) => at), problems: new Set(items.map(({ problem }) => problem)).size };
}

/** Late places that few problems reach are merged into the last that enough do, leaving no remainder. */
function positionGroups(items: Item[], minProblems: number): (ItemGroup & Position)[] {
  const groups: (ItemGroup & Position)[] = [];
  for (const position of [...new Set(items.map((item) => item.position))].sort((a, b) => a - b)) {
    const later = groupOf(items.filter((item) => item.position > position));
    const andLater = later.problems > 0 && later.problems < minProblems;
    const members = items.filter((item) =>
      andLater ? item.position >= position : item.position === position,
    );
    groups.push({ position, andLater, ...groupOf(members) });
    if (andLater) break;
  }
  return groups;
}

/** The split's total is always shown, so it is admitted first; then the largest groups, as they say most. */
function safeGroups(
  problems: Problem[],
  whole: ItemGroup,
  groups: ItemGroup[],
  problemOf: number[],
  shownBefore: readonly number[][],
): Set<ItemGroup> {
  const large = groups
    .filter((group) => group.problems >= MIN_PROBLEMS)
    .sort((a, b) => b.problems - a.problems);
  const demand = Array.from({ length: (problemOf.at(-1) ?? 0) + 1 }, () => 0);
  for (const group of large) {
    for (const problem of new Set(group.items.map((item) => required(problemOf[item], "problem")))) {
      (demand[problem] as number) += 1 / group.problems;
    }
  }
  const guard = disclosureGuard(problemOf, demand);
  const admit = problems.some(({ contest }) => contest !== undefined) ? contestGuard(problems, guard) : guard;
  const vouches = admit(whole) && shownBefore.every((items) => admit({ items }));
  // Even where the guard can vouch for nothing new, what is already out is no worse for being shown again.
  const known = new Set(shownBefore.map((items) => items.join()));
  return new Set(large.filter((group) => known.has(group.items.join()) || (vouches && admit(group))));
}
