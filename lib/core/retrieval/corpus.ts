export const DOCUMENT_KINDS = ["text", "image"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export interface DocumentRef {
  id: string;
  kind: DocumentKind;
}

/** A document as a model is sent it. An image has a hash and no text. */
export interface CorpusDocument {
  title: string;
  text: string | null;
  image: string | null;
}

/** A retrieval split's `frame`. A type, not an interface, so that it can be stored as JSON without a cast. */
export type CorpusFrame = {
  /** Tells a retriever which of its indexes to search. */
  corpus: string;
  texts: number;
  images: number;
  /** The most characters of a text that a model is sent. */
  textLimit: number;
  /** After that cut. */
  meanTextLength: number;
  /** Whether a model is told an image's title, which may name what it shows. */
  imageTitles: boolean;
};
