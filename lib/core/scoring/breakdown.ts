import { sumMarks } from "@/lib/core/marks";
import type { Problem } from "@/lib/core/problem";
import { bootstrap } from "@/lib/core/statistics/bootstrap";
import type { Interval } from "@/lib/core/statistics/interval";
import { pairedDifference, type PairedDifference } from "@/lib/core/statistics/paired-difference";
import { marksByItem, sumByProblem } from "./by-problem";
import type { ItemGroup, ItemGroups, Position } from "./item-groups";
import { sampleOf } from "./sample-of";

interface GroupSize {
  problems: number;
  subquestions: number;
  marks: number;
}

export interface GroupScore extends GroupSize {
  /** Null across several contests, whose points do not add. */
  points: number | null;
  score: number;
  ci: Interval | null;
}

export interface Breakdown {
  /** A subquestion counts in full under each of its tags. */
  byTag: (GroupScore & { tag: string })[];
  byPosition: (GroupScore & Position)[];
  /** Groups left out to protect small sets of problems. */
  withheld: number;
}

export interface TagDifference extends GroupSize, PairedDifference {
  tag: string;
  /** The two entries' scores on the tag. */
  a: number;
  b: number;
}

interface GroupedSplit {
  problems: Problem[];
  groups: ItemGroups;
  seed: string;
}

export interface BreakdownInput extends GroupedSplit {
  /** A cell's `byItem`. */
  byItem: readonly number[];
}

export interface TagDifferencesInput extends GroupedSplit {
  /** Each entry's `byItem`. */
  a: readonly number[];
  b: readonly number[];
}

/** One cell's score by topic and by place in the problem. Each group resamples its own problems. */
export function breakdown({ seed, byItem, problems, groups }: BreakdownInput): Breakdown {
  const { tags, positions, withheld } = groups;
  const fullMarks = marksByItem(problems);
  const sample = sampleOf(problems, seed);

  function scoreOf(group: ItemGroup): GroupScore {
    const marks = within(problems, group, fullMarks);
    const points = within(problems, group, byItem);
    const { value, ci } = bootstrap({ ...sample, marks }).estimate(points);
    const pooled = new Set(sample.strata?.filter((_, at) => marks[at] !== 0)).size === 1;
    return { ...sizeOf(group, marks), points: pooled ? sumMarks(points) : null, score: value, ci };
  }

  return {
    byTag: tags.map((group) => ({ tag: group.tag, ...scoreOf(group) })),
    byPosition: positions.map((group) => ({
      position: group.position,
      andLater: group.andLater,
      ...scoreOf(group),
    })),
    withheld,
  };
}

/** a - b on each topic. The intervals are each at 95%, so about one topic in twenty differs by chance. */
export function tagDifferences({ seed, a, b, problems, groups }: TagDifferencesInput): TagDifference[] {
  const fullMarks = marksByItem(problems);
  const sample = sampleOf(problems, seed);
  return groups.tags.map((group) => {
    const marks = within(problems, group, fullMarks);
    const points = { a: within(problems, group, a), b: within(problems, group, b) };
    const { score } = bootstrap({ ...sample, marks });
    return {
      tag: group.tag,
      ...sizeOf(group, marks),
      a: score(points.a),
      b: score(points.b),
      ...pairedDifference({ ...sample, marks, ...points }),
    };
  });
}

/** Sums by problem over the group's items alone. */
function within(problems: Problem[], group: ItemGroup, byItem: readonly number[]): number[] {
  const members = new Set(group.items);
  return sumByProblem(
    problems,
    byItem.map((value, at) => (members.has(at) ? value : 0)),
  );
}

function sizeOf(group: ItemGroup, marks: number[]): GroupSize {
  return { problems: group.problems, subquestions: group.items.length, marks: sumMarks(marks) };
}
