import type { Piece } from "@/lib/core/modes/mode";
import { conversationOf, type Turn } from "./plan";

/** Rules of thumb, for estimates and for a spending cap where a server reports no usage. Never shown as measured. */
const CHARACTERS_PER_TOKEN = 3.5;
const IMAGE_TOKENS = 1000;
const READING_TOKENS = 300;
/** Reasoning is not carried, so an earlier answer is seldom longer than this. */
const CARRIED_TOKENS = 800;

/** `textLength` is the mean length of a corpus's texts. */
export function estimateTokens(piece: Piece, textLength = 0): number {
  if (piece.type === "document")
    return piece.kind === "text" ? textLength / CHARACTERS_PER_TOKEN : IMAGE_TOKENS;
  if (piece.type === "text") return piece.text.length / CHARACTERS_PER_TOKEN;
  return piece.type === "image" ? IMAGE_TOKENS : READING_TOKENS;
}

export function estimateInputTokens(turn: Turn, tokensPerAnswer: number, textLength = 0): number {
  const conversation = conversationOf(turn);
  const asked = conversation
    .flatMap(({ pieces }) => pieces)
    .reduce((sum, piece) => sum + estimateTokens(piece, textLength), 0);
  return asked + (conversation.length - 1) * Math.min(tokensPerAnswer, CARRIED_TOKENS);
}
