import type { ReadingRequest } from "@/lib/core/modes/mode";
import { required } from "@/lib/core/required";
import type { Plan, Turn } from "./plan";

/** Whom a call goes to. The model under test is the `endpoint`. */
export type Role = "endpoint" | "judge" | "reader" | "retriever";

/** Whose fault a pause is. The `generator` is a model that maintainers have fixed for all entries. */
export type Party = Role | "generator" | "platform";

export function isVendors(party: Party): boolean {
  return party === "endpoint" || party === "retriever";
}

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

export interface RetrievalTask {
  role: "retriever";
  key: string;
  query: string;
  /** The questions that are worded so. */
  subIds: string[];
}

/** One call that a run needs. Its key derives from the work, so doing it twice changes nothing. */
export type Task = AnswerTask | VerdictTask | ReadingTask | RetrievalTask;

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
  if (plan.retrievals.has(key)) return plan.retrievals.get(key);
  const reading = plan.readings.get(key);
  if (reading !== undefined) return { role: "reader", key, reading };
  const [turnKey = "", index, judge] = key.split("-");
  const turn = plan.turns.get(turnKey);
  if (turn === undefined) return undefined;
  return index === undefined ? answerTask(turn) : verdictTask(turn, Number(index), Number(judge));
}
