import { randomUUID } from "node:crypto";
import { costOf } from "@/lib/core/endpoint";
import { countGoldResults } from "@/lib/core/engine/count-gold-results";
import { estimateTokens } from "@/lib/core/engine/estimate-tokens";
import type { Task } from "@/lib/core/engine/task";
import type { Fault } from "@/lib/core/fault";
import { text, type Prompt } from "@/lib/core/prompt";
import type { CallResult } from "@/lib/models/call-result";
import type { FrozenRun } from "@/lib/operations/runs/frozen-run";
import type { CallState } from "./call-state";
import type { CallRecord } from "./save-calls";

const LARGEST_INT = 2 ** 31 - 1;

function storable(tokens: number | undefined): number | null {
  return tokens === undefined ? null : Math.min(Math.round(tokens), LARGEST_INT);
}

export function callRow(
  { id: runId, corpus }: FrozenRun,
  task: Task,
  state: CallState,
  { prompt, result, fault }: { prompt: Prompt; result: CallResult; fault: Fault | null },
): CallRecord["call"] {
  const parts = prompt.messages.flatMap((message) => message.parts);
  const cost = costOf(result.usage, state);
  const guess = result.ok
    ? {
        inputTokens: parts.reduce((sum, part) => sum + estimateTokens(part), 0),
        outputTokens: estimateTokens(text(result.text)),
      }
    : null;
  return {
    id: randomUUID(),
    runId,
    role: task.role,
    taskKey: task.key,
    fault: fault?.kind ?? null,
    inputTokens: storable(result.usage?.inputTokens),
    outputTokens: storable(result.usage?.outputTokens),
    cost,
    charge: cost ?? costOf(guess, state) ?? 0,
    latencyMs: Math.round(result.latencyMs),
    reportedModel: result.reportedModel,
    images: parts.filter(({ type }) => type === "image").length,
    goldResults:
      task.role === "endpoint" ? countGoldResults(prompt, corpus?.retrievedTurns.has(task.key) === false) : 0,
    // A real model's answer to a simulated transcription is no measurement either.
    simulated: result.simulated || [...state.readings.values()].some(({ simulated }) => simulated),
  };
}
