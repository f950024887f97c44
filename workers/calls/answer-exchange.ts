import type { AnswerTask } from "@/lib/core/engine/task";
import { turnPrompt } from "@/lib/core/engine/turn-prompt";
import { needsJudge } from "@/lib/core/outcome";
import type { CallState } from "./call-state";
import type { Exchange } from "./exchange";

/** It is given the run's id alone, so that no answer key is within its reach. */
export function answerExchange(runId: string, { turn }: AnswerTask, state: CallState): Exchange {
  return {
    prompt: turnPrompt(turn, state),
    json: false,
    read: ({ outcome, text }) => ({
      answer: { runId, turnKey: turn.key, outcome, text, judged: needsJudge(outcome, text) },
    }),
  };
}
