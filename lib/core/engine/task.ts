import type { ReadingRequest } from "@/lib/core/modes/mode";
import { required } from "@/lib/core/required";
import type { Plan, Turn } from "./plan";

/** Whom a call goes to. The model under test is the `endpoint`. */
export type Role = "endpoint" | "judge" | "reader";

/** Whose fault a pause is. */
export type Party = Role | "platform";

export interface AnswerTask {
  role: "endpoint";
  key: string;
  turn: Turn;
}

export interface VerdictTask {
  role: "judge";
  key: string;
  turn: Turn;
  /** The subquestion's position in its problem. */
  index: number;
  subId: string;
  judge: number;
}

export interface ReadingTask {
  role: "reader";
  key: string;
  reading: ReadingRequest;
}

/** One call that a run needs. Its key derives from the work, so doing it twice changes nothing. */
export type Task = AnswerTask | VerdictTask | ReadingTask;

export function answerTask(turn: Turn): AnswerTask {
  return { role: "endpoint", key: turn.key, turn };
}

function verdictTask(turn: Turn, index: number, judge: number): VerdictTask {
  const subId = required(turn.problem.subquestions[index], "subquestion of a turn").id;
  return { role: "judge", key: `${turn.key}-${index}-${judge}`, turn, index, subId, judge };
}

export function verdictTasks(turn: Turn, judges: number): VerdictTask[] {
  const judged = turn.covers.filter((index) => turn.problem.subquestions[index]?.answerForm === undefined);
  return judged.flatMap((index) =>
    Array.from({ length: judges }, (_, judge) => verdictTask(turn, index, judge)),
  );
}

export function findTask(plan: Plan, key: string): Task | undefined {
  const reading = plan.readings.get(key);
  if (reading !== undefined) return { role: "reader", key, reading };
  const [turnKey = "", index, judge] = key.split("-");
  const turn = plan.turns.get(turnKey);
  if (turn === undefined) return undefined;
  return index === undefined ? answerTask(turn) : verdictTask(turn, Number(index), Number(judge));
}
