import type { Piece } from "@/lib/core/modes/mode";
import { text, type ImageRef, type TextPart } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import type { CorpusDocument, DocumentRef } from "./corpus";

/** A document in a turn. Its content is loaded only to make the call. */
export interface DocumentPiece extends DocumentRef {
  type: "document";
  /** From 1. */
  place: number;
}

/** By question id. `gold` is part of the answer key: like the oracle's results, it is passed on its own. */
export interface Evidence {
  gold: ReadonlyMap<string, readonly DocumentRef[]>;
  /** Null where the run's owner forfeited the question, after the retriever kept failing on it. */
  retrieved: ReadonlyMap<string, readonly DocumentRef[] | null>;
}

export const NO_EVIDENCE: Evidence = { gold: new Map(), retrieved: new Map() };

const OPENING = /^\[Document \d+\]/gm;

export function documentPieces(documents: readonly DocumentRef[]): DocumentPiece[] {
  return documents.map(({ id, kind }, at) => ({ type: "document", id, kind, place: at + 1 }));
}

export function documentIdsOf(pieces: readonly Piece[]): string[] {
  return pieces.flatMap((piece) => (piece.type === "document" ? piece.id : []));
}

/** The same frame for gold and for retrieved evidence, so that a model cannot tell which it has. */
export function documentParts({ place }: DocumentPiece, document: CorpusDocument): (TextPart | ImageRef)[] {
  const opening = `[Document ${place}] ${document.title}`.trimEnd();
  if (document.text !== null) return [text(`${opening}\n${document.text}\n[End of document]`)];
  return [text(opening), { type: "image", hash: required(document.image, "image of a document") }];
}

export function countDocuments(message: string): number {
  return message.match(OPENING)?.length ?? 0;
}
