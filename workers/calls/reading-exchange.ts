import type { ReadingTask } from "@/lib/core/engine/task";
import { readerPrompt } from "@/lib/core/modes/reader-prompt";
import { ownFault, type Exchange } from "./exchange";

/** Every vendor will get these words, so a cut or refused transcription is a fault and is never kept. */
export function readingExchange(readerRevisionId: string, { key, reading }: ReadingTask): Exchange {
  return {
    prompt: readerPrompt(reading),
    json: false,
    read: ({ outcome, text, simulated }) =>
      outcome === "answered"
        ? { reading: { readerRevisionId, key, text, simulated } }
        : {
            fault: ownFault(
              "invalid_reading",
              `Its transcription of a figure was ${outcome.replace("_", " ")}.`,
            ),
          },
  };
}
