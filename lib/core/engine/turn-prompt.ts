import { figureInWords } from "@/lib/core/modes/mode";
import { joinText, text, type Message, type Prompt } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import type { CorpusDocument } from "@/lib/core/retrieval/corpus";
import { documentParts } from "@/lib/core/retrieval/evidence";
import { conversationOf, readingKey, type Turn } from "./plan";

/** Raise it when anything that a model or reader is sent changes: runs on different prompts are not ranked together. */
export const PROMPT_VERSION = 1;

export interface TurnSources {
  /** The model's earlier answers by turn key, and the reader's transcriptions by reading key. */
  answers: ReadonlyMap<string, { text: string }>;
  readings: ReadonlyMap<string, { text: string }>;
  documents?: ReadonlyMap<string, CorpusDocument>;
}

export function readingKeysOf(turn: Turn): string[] {
  return conversationOf(turn).flatMap(({ pieces }) =>
    pieces.flatMap((piece) => (piece.type === "reading" ? [readingKey(piece)] : [])),
  );
}

export function turnPrompt(turn: Turn, { answers, readings, documents }: TurnSources): Prompt {
  const messages = conversationOf(turn).flatMap((step): Message[] => {
    const parts = step.pieces.flatMap((piece) => {
      if (piece.type === "document")
        return documentParts(piece, required(documents?.get(piece.id), "document"));
      return piece.type === "reading"
        ? figureInWords(required(readings.get(readingKey(piece)), "reading").text)
        : piece;
    });
    const asked: Message = { role: "user", parts: joinText(parts) };
    if (step === turn) return [asked];
    const answer = required(answers.get(step.key), "earlier answer").text;
    return [asked, { role: "assistant", parts: [text(answer)] }];
  });
  return { system: turn.instructions, messages };
}
