import type { Plan, Turn } from "./plan";
import { answerTask, verdictTasks, type Task } from "./task";
import { readingKeysOf } from "./turn-prompt";

/** What a run has saved, without the text. */
export interface Saved {
  answers: ReadonlyMap<string, { judged: boolean }>;
  readings: { has(key: string): boolean };
  /** The questions that have a ranking, while any is awaited. */
  rankings: { has(subId: string): boolean };
  /** Whether this judge's verdict, or a person's ruling, is in. */
  settled(turnKey: string, subId: string, judge: number): boolean;
}

export interface OpenWork {
  /** Tasks whose inputs are all saved. A run with none is complete, unless it awaited rankings. */
  ready: Task[];
  unanswered: Turn[];
}

export function hasInputs(turn: Turn, saved: Pick<Saved, "answers" | "readings">): boolean {
  return (
    [...turn.after].every(({ key }) => saved.answers.has(key)) &&
    readingKeysOf(turn).every((key) => saved.readings.has(key))
  );
}

/** On a guarded plan, such a turn waits until every turn without a correct result is answered. */
export function isHeldBack(plan: Plan, turn: Turn): boolean {
  return plan.guarded && turn.goldResults > 0;
}

export function openWork(plan: Plan, judges: number, saved: Saved): OpenWork {
  const turns = [...plan.turns.values()];
  const unanswered = turns.filter(({ key }) => !saved.answers.has(key));
  const goldMayLeave = unanswered.every((turn) => isHeldBack(plan, turn));
  const wanted = new Set(plan.readings.size === 0 ? [] : unanswered.flatMap(readingKeysOf));

  const readings = [...plan.readings]
    .filter(([key]) => wanted.has(key) && !saved.readings.has(key))
    .map(([key, reading]): Task => ({ role: "reader", key, reading }));
  const answers = unanswered
    .filter((turn) => (goldMayLeave || !isHeldBack(plan, turn)) && hasInputs(turn, saved))
    .sort((a, b) => b.height - a.height)
    .map(answerTask);
  const verdicts = turns
    .filter(({ key }) => saved.answers.get(key)?.judged)
    .flatMap((turn) => verdictTasks(turn, judges))
    .filter(({ turn, subId, judge }) => !saved.settled(turn.key, subId, judge));
  const retrievals = [...plan.retrievals.values()].filter(
    ({ subIds }) => !subIds.every((id) => saved.rankings.has(id)),
  );
  return { ready: [...retrievals, ...readings, ...answers, ...verdicts], unanswered };
}
