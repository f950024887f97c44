import { sumMarks } from "@/lib/core/marks";
import type { Problem } from "@/lib/core/problem";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import type { Disclosure } from "./disclosure-guard";

/**
 * Says whether a suite may show a group's score, which is a mean of its percentages in each contest.
 *
 * Every contest's total is always shown. One with few problems can therefore hide nothing, and a group must pass
 * on its part in the others alone, unless it is made of whole contests.
 */
export function contestGuard(
  problems: Problem[],
  admit: (disclosure: Disclosure) => boolean,
): (group: { items: readonly number[] }) => boolean {
  const all = problems
    .flatMap(({ contest, subquestions, weight }) =>
      subquestions.map(({ fullMark }) => ({
        contest,
        marks: fullMark * (weight ? weight.marks / weight.rawMaximum : 1),
      })),
    )
    .map((item, at) => ({ ...item, at }));
  const contests = [...new Set(problems.map(({ contest }) => contest))].map((id) => {
    const items = all.filter(({ contest }) => contest === id);
    const large = problems.filter(({ contest }) => contest === id).length >= MIN_PROBLEMS;
    return { items, hides: large && admit({ items: items.map(({ at }) => at) }) };
  });

  return (group) => {
    const members = new Set(group.items);
    const parts = contests.map((contest) => ({
      ...contest,
      own: contest.items.filter(({ at }) => members.has(at)),
    }));
    if (parts.every(({ own, items }) => own.length === 0 || own.length === items.length)) return true;
    const hidden = parts.filter(({ hides }) => hides).map(({ own }) => own);
    return admit({
      items: hidden.flat().map(({ at }) => at),
      divisors: hidden.flatMap((own) =>
        Array<number>(own.length).fill(sumMarks(own.map(({ marks }) => marks))),
      ),
      partial: true,
    });
  };
}
