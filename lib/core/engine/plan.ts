import type { Cell } from "@/lib/core/cell";
import { contentHash } from "@/lib/core/content-hash";
import type { Kind } from "@/lib/core/kinds/kind";
import type { Piece, ReadingRequest } from "@/lib/core/modes/mode";
import type { Problem } from "@/lib/core/problem";
import type { OracleResults, Step } from "@/lib/core/protocols/protocol";
import { required } from "@/lib/core/required";
import type { Evidence } from "@/lib/core/retrieval/evidence";
import type { Probe } from "@/lib/core/suites/probe";
import type { RetrievalTask } from "./task";

/** One distinct request to the model. */
export interface Turn {
  /** A hash of the conversation's user messages. Turns with the same parent got the same answers. */
  key: string;
  problem: Problem;
  /** The system message. */
  instructions: string;
  parent: Turn | null;
  pieces: Piece[];
  covers: number[];
  /** The correct results and gold documents in its conversation, its own included. */
  goldResults: number;
  /** The turns in the longest conversation that starts here. */
  height: number;
  /** The turns that must be answered first, and those that wait for this one. */
  after: Set<Turn>;
  before: Set<Turn>;
}

export interface PlannedItem extends Cell {
  problemId: string;
  subId: string;
  turnKey: string;
  fullMark: number;
  /** Marked in code, with no judge. */
  keyed: boolean;
}

/** A run as a tree of distinct turns. It follows from what the run froze, so every worker derives the same. */
export interface Plan {
  kind: Kind;
  turns: Map<string, Turn>;
  readings: Map<string, ReadingRequest>;
  /** Only while the run awaits its rankings, and then it has nothing else: see `planRetrievals`. */
  retrievals: Map<string, RetrievalTask>;
  /** By cell, then in the split's order. */
  items: PlannedItem[];
  probes: (Omit<Probe, "pieces"> & { turnKey: string })[];
  /** Whether correct results are held back until they can no longer help the run. */
  guarded: boolean;
}

export interface PlanInput {
  kind: Kind;
  problems: readonly Problem[];
  cells: readonly Cell[];
  oracle: OracleResults;
  evidence?: Evidence;
  guarded: boolean;
}

function shortHash(value: unknown): string {
  return contentHash(value).slice(0, 24);
}

export function readingKey(request: ReadingRequest): string {
  return shortHash(request);
}

/** The turns of a conversation, from its first to this one. */
export function conversationOf(turn: Turn): Turn[] {
  return turn.parent === null ? [turn] : [...conversationOf(turn.parent), turn];
}

function order(first: Turn, second: Turn): void {
  first.before.add(second);
  second.after.add(first);
}

function turnFor(plan: Plan, problem: Problem, parent: Turn | null, step: Step): Turn {
  const key = shortHash([problem.id, parent?.key, step.pieces]);
  const known = plan.turns.get(key);
  const goldResults =
    (parent?.goldResults ?? 0) + (step.goldDocuments ?? (step.reveals === undefined ? 0 : 1));
  // Gold documents that the run's own retriever found are no secret, and that cell must not wait.
  if (known !== undefined)
    return Object.assign(known, { goldResults: Math.min(known.goldResults, goldResults) });
  const { pieces, covers } = step;
  const turn: Turn = {
    key,
    problem,
    instructions: plan.kind.instructions(problem),
    parent,
    pieces,
    covers,
    goldResults,
    height: 1,
    after: new Set(),
    before: new Set(),
  };
  plan.turns.set(key, turn);
  if (parent !== null) order(parent, turn);
  for (const piece of pieces) if (piece.type === "reading") plan.readings.set(readingKey(piece), piece);
  return turn;
}

export function planRun({ kind, problems, cells, oracle, evidence, guarded }: PlanInput): Plan {
  const plan: Plan = {
    kind,
    turns: new Map(),
    readings: new Map(),
    retrievals: new Map(),
    items: [],
    probes: [],
    guarded,
  };
  const answeredBy = new Map<string, Turn[]>();
  const revealed = new Map<Turn, string>();
  for (const cell of cells) {
    for (const problem of problems) {
      const subquestion = (index: number) => required(problem.subquestions[index], "subquestion of a step");
      const steps = kind.steps(problem, cell, oracle, evidence);
      let parent: Turn | null = null;
      for (const [position, step] of steps.entries()) {
        const turn = turnFor(plan, problem, parent, step);
        turn.height = Math.max(turn.height, steps.length - position);
        if (step.reveals !== undefined) revealed.set(turn, subquestion(step.reveals).id);
        for (const { id: subId, fullMark, answerForm } of step.covers.map(subquestion)) {
          const keyed = answerForm !== undefined;
          plan.items.push({ ...cell, problemId: problem.id, subId, turnKey: turn.key, fullMark, keyed });
          answeredBy.set(subId, [...(answeredBy.get(subId) ?? []), turn]);
        }
        parent = turn;
      }
    }
  }
  for (const problem of problems) {
    for (const { pieces, ...probe } of kind.probes?.(problem) ?? []) {
      const turn = turnFor(plan, problem, null, { pieces, covers: [] });
      plan.probes.push({ ...probe, turnKey: turn.key });
    }
  }
  if (guarded) {
    // Least evidence first, so that what one gold mode shows cannot help in a mode that shows less.
    for (const turns of answeredBy.values()) {
      const golden = turns.filter((turn) => turn.goldResults > 0 && turn.pieces[0]?.type === "document");
      for (const a of golden) for (const b of golden) if (a.goldResults < b.goldResults) order(a, b);
    }
    // A result leaves only once its subquestion is answered in every mode.
    for (const [turn, subId] of revealed)
      for (const answering of answeredBy.get(subId) ?? []) order(answering, turn);
  }
  return plan;
}

/**
 * The first stage of a run with a retriever. Its turns follow from the rankings, and are planned once all are in,
 * so that a retrieved request which equals another mode's is sent once.
 */
export function planRetrievals(input: PlanInput): Plan {
  const plan = planRun({ ...input, cells: [] });
  for (const { id, text: query } of input.problems.flatMap(({ subquestions }) => subquestions)) {
    const key = shortHash({ query });
    const subIds = [...(plan.retrievals.get(key)?.subIds ?? []), id];
    plan.retrievals.set(key, { role: "retriever", key, query, subIds });
  }
  return plan;
}
