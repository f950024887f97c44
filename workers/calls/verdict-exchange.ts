import { conversationOf } from "@/lib/core/engine/plan";
import type { VerdictTask } from "@/lib/core/engine/task";
import { required } from "@/lib/core/required";
import type { Site } from "@/lib/operations/context";
import { revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import type { CallState } from "./call-state";
import type { Exchange } from "./exchange";
import { markingExchange } from "./marking-exchange";

export async function verdictExchange(
  site: Site,
  run: FrozenRun,
  task: VerdictTask,
  state: CallState,
): Promise<Exchange> {
  const { turn, index, subId, judge } = task;
  const answers = conversationOf(turn).map((step) => required(state.answers.get(step.key), "answer").text);
  const { prompt, read } = await markingExchange(site, run.plan.kind, {
    problem: turn.problem,
    index,
    key: required(run.answerKey.get(subId), "answer key of a subquestion"),
    earlierAnswers: answers.slice(0, -1),
    answer: required(answers.at(-1), "answer"),
    vision: revisionFor(run, task).vision,
    complaint: state.setback?.complaint ?? null,
  });
  const place = { runId: run.id, gradingId: run.gradingId, turnKey: turn.key, subId, judge };

  return {
    prompt,
    json: state.jsonMode,
    read(reply) {
      const marked = read(reply);
      return "fault" in marked ? marked : { verdict: { ...place, ...marked } };
    },
  };
}
