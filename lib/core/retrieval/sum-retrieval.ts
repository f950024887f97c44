import type { Problem } from "@/lib/core/problem";
import { required } from "@/lib/core/required";
import { disclosureGuard } from "@/lib/core/scoring/disclosure-guard";
import type { ScoredItem } from "@/lib/core/scoring/score-run";
import { bootstrap } from "@/lib/core/statistics/bootstrap";
import { MIN_PROBLEMS, type Interval } from "@/lib/core/statistics/interval";
import { standingCounts, sumCounts, type AtomCounts } from "./atom-counts";
import type { DocumentRef } from "./corpus";
import { PATH_IDS } from "./paths";
import type { RankedDocument } from "./ranking";
import {
  byMetric,
  byScope,
  isComplete,
  meanMetrics,
  questionMetrics,
  type Metrics,
  type MetricName,
  type Scope,
} from "./ranking-metrics";
import type { RetrievalGroup, RetrievalSums } from "./retrieval-sums";

/** What an item is measured against. */
export interface ItemEvidence {
  goldAtoms: number;
  gold: readonly DocumentRef[];
  /** Only in the `retrieved` mode. */
  ranking: readonly RankedDocument[] | null;
}

interface Question {
  at: number;
  /** The group that it is in, of each breakdown that applies. */
  groups: Record<RetrievalGroup["by"], string | null>;
  score: number;
  atoms: AtomCounts;
  metrics: Record<Scope, Metrics | null> | null;
}

function questionOf(problem: Problem, item: ScoredItem, at: number): Question {
  const { path, hops } = required(problem.reasoning, "path of a question");
  const { goldAtoms, gold, ranking } = required(item.evidence, "evidence of an item");
  const verdicts = item.outcome === "forfeited" ? [] : (item.verdicts ?? []);
  const atoms = verdicts.map((verdict) => required(verdict.answer_atoms, "atoms of a verdict"));
  const evidence = ranking && (isComplete({ gold, ranking }) ? "complete" : "incomplete");
  return {
    at,
    groups: { path, hops: String(hops), evidence },
    score: item.score,
    atoms: standingCounts(item.score, atoms, goldAtoms),
    metrics: ranking && byScope((scope) => questionMetrics({ gold, ranking }, scope)),
  };
}

/** Micro-F1 is a ratio of sums, as a pooled score is: 2TP points out of 2TP + FP + FN marks. */
function microF1(questions: Question[], seed: string): { micro_f1: number; micro_f1_ci: Interval | null } {
  const marks = questions.map(({ atoms: { tp, fp, fn } }) => 2 * tp + fp + fn);
  const { value, ci } = bootstrap({ marks, seed }).estimate(questions.map(({ atoms }) => 2 * atoms.tp));
  return { micro_f1: value, micro_f1_ci: ci };
}

function metricsOf(questions: Question[], scope: Scope): (Metrics | null)[] {
  return questions.map(({ metrics }) => metrics?.[scope] ?? null);
}

function metricIntervals(all: (Metrics | null)[], seed: string): Record<MetricName, Interval> | null {
  const counted = all.filter((metrics) => metrics !== null);
  if (counted.length < MIN_PROBLEMS) return null;
  const { estimate } = bootstrap({ marks: counted.map(() => 1), seed });
  return byMetric((name) => {
    const [low, high] = required(estimate(counted.map((metrics) => metrics[name])).ci, "interval");
    return [low / 100, high / 100];
  });
}

function groupsOf(questions: Question[], seed: string): RetrievalSums["groups"] {
  const hops = [...new Set(questions.map(({ groups }) => Number(groups.hops)))].sort((a, b) => a - b);
  const values = { path: PATH_IDS, hops: hops.map(String), evidence: ["complete", "incomplete"] };
  const everyone = questions.map(({ at }) => at);
  const admit = disclosureGuard(
    everyone,
    everyone.map(() => 0),
  );
  admit({ items: everyone });

  return (["path", "hops", "evidence"] as const).flatMap((by) =>
    values[by].flatMap((value) => {
      const members = questions.filter(({ groups }) => groups[by] === value);
      if (members.length < MIN_PROBLEMS) return [];
      const exact = bootstrap({ marks: members.map(() => 1), seed }).estimate(
        members.map(({ score }) => score),
      );
      const ranked = members.some(({ metrics }) => metrics !== null);
      return {
        by,
        value,
        questions: members.length,
        score: exact.value,
        ci: exact.ci,
        ...microF1(members, seed),
        ...(ranked && {
          retrieval: byScope((scope) => meanMetrics(metricsOf(members, scope), MIN_PROBLEMS)),
        }),
        discreet: admit({ items: members.map(({ at }) => at) }),
      };
    }),
  );
}

/** Each problem is one question, so `items` lines up with `problems`. */
export function sumRetrieval(problems: Problem[], items: ScoredItem[], seed: string): RetrievalSums {
  const questions = problems.map((problem, at) => questionOf(problem, required(items[at], "item"), at));
  return {
    ...microF1(questions, seed),
    atoms: sumCounts(questions.map(({ atoms }) => atoms)),
    ...(questions.some(({ metrics }) => metrics !== null) && {
      retrieval: byScope((scope) => meanMetrics(metricsOf(questions, scope))),
      retrieval_ci: byScope((scope) => metricIntervals(metricsOf(questions, scope), seed)),
    }),
    groups: groupsOf(questions, seed),
  };
}
