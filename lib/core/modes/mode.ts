import type { ModeId } from "@/lib/core/cell";
import type { Figure } from "@/lib/core/problem";
import type { ImageRef, TextPart } from "@/lib/core/prompt";
import type { DocumentKind } from "@/lib/core/retrieval/corpus";
import type { DocumentPiece } from "@/lib/core/retrieval/evidence";

/** A figure for the reader to transcribe, with the question text that declares it. */
export interface ReadingRequest {
  type: "reading";
  file: string;
  hash: string;
  question: string;
}

/** A part of a turn, where the reader's words may still be to come. */
export type Piece = TextPart | ImageRef | ReadingRequest | DocumentPiece;

export interface Mode {
  id: ModeId;
  label: string;
  summary: string;
  /** Offered only on request: it measures the benchmark more than the model. */
  ablation: boolean;
  needs: readonly ("images" | "descriptions" | "vision" | "reader")[];
  /** The kinds of gold evidence that it sends, which are part of the answer key. */
  gold?: readonly DocumentKind[];
  present(figure: Figure, question: string): Piece;
}

/** The same frame for a description and a transcription, so that only the words differ between the modes. */
export function figureInWords(words: string): TextPart {
  return { type: "text", text: `[Figure]\n${words}\n[End of figure]` };
}

/** The words inside that frame, or null for any other text. */
export function wordsOfFigure({ text }: TextPart): string | null {
  return /^\[Figure\]\n([^]*)\n\[End of figure\]$/.exec(text)?.[1] ?? null;
}
