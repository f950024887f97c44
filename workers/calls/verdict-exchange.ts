import { randomBytes } from "node:crypto";
import { conversationOf } from "@/lib/core/engine/plan";
import type { VerdictTask } from "@/lib/core/engine/task";
import { verdictFlags } from "@/lib/core/judging/flags";
import { required } from "@/lib/core/required";
import { revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import type { CallState } from "./call-state";
import { ownFault, type Exchange } from "./exchange";

export function verdictExchange(run: FrozenRun, task: VerdictTask, state: CallState): Exchange {
  const { turn, index, subId, judge } = task;
  const key = required(run.answerKey.get(subId), "answer key of a subquestion");
  const { fullMark } = required(turn.problem.subquestions[index], "subquestion");
  const earlierAnswers = conversationOf(turn).map(
    (step) => required(state.answers.get(step.key), "answer").text,
  );
  const answer = required(earlierAnswers.pop(), "answer");
  // Drawn after the answer was written, so the answer cannot hold it.
  const token = randomBytes(8).toString("hex");
  const { vision } = revisionFor(run, task);
  const complaint = state.setback?.complaint ?? null;

  return {
    prompt: run.plan.kind.judgePrompt({
      problem: turn.problem,
      index,
      key,
      earlierAnswers,
      answer,
      token,
      vision,
      complaint,
    }),
    json: state.jsonMode,
    read({ outcome, text }) {
      const read = run.plan.kind.readVerdict(text, { token, key, fullMark });
      if (!read.ok) {
        // The complaint can tell the rubric's length or a score, so it is a detail, for maintainers.
        const cause = outcome === "answered" ? "" : ` Its reply was ${outcome.replace("_", " ")}.`;
        return { fault: ownFault("invalid_verdict", `It gave no valid verdict.${cause}`, read.complaint) };
      }
      const { verdict } = read;
      const place = { runId: run.id, gradingId: run.gradingId, turnKey: turn.key, subId, judge };
      return {
        verdict: { ...place, score: verdict.score, content: verdict, flags: verdictFlags(verdict, answer) },
      };
    },
  };
}
