import type { AnswerTask } from "@/lib/core/engine/task";
import { turnPrompt, type TurnSources } from "@/lib/core/engine/turn-prompt";
import { needsJudge } from "@/lib/core/outcome";
import type { Exchange } from "./exchange";

/** It is given the run's id alone, so that no answer key is within its reach. */
export function answerExchange(runId: string, { turn }: AnswerTask, sources: TurnSources): Exchange {
  return {
    prompt: turnPrompt(turn, sources),
    json: false,
    read: ({ outcome, text }) => ({
      answer: { runId, turnKey: turn.key, outcome, text, judged: needsJudge(outcome, text) },
    }),
  };
}
