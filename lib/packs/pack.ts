import type { SubquestionKey } from "@/lib/core/answer-key";
import type { KindId } from "@/lib/core/kinds/kind";
import type { Problem } from "@/lib/core/problem";
import type { PackReader } from "./pack-reader";
import type { TextStage } from "./text-stage";

/** One text or image of a corpus. */
export interface PackDocument {
  id: string;
  title: string;
  /** The hashes of its content: a text has no image, and an image no text. */
  text: string | null;
  image: string | null;
}

/** Facts that change no prompt and no score, by the id of what they describe. */
export type Labels = Record<string, Record<string, unknown>>;

export interface PackSplit {
  name: string;
  problems: Problem[];
  /** By subquestion id. A subquestion whose answer key the pack leaves out has no entry. */
  keys: Map<string, SubquestionKey>;
  /** By subquestion id. A subquestion with no entry keeps the tags that it has. */
  tags: Map<string, string[]>;
  /** Every figure that the pack declares, those of the answer key too. */
  declaredFigures: number;
  /** What a kind of benchmark adds to its problems. Like them, both are inside the version's hash. */
  frame: Record<string, unknown>;
  documents: PackDocument[];
  /** Outside the version's hash. */
  labels?: Labels;
}

export function emptySplit(name: string): PackSplit {
  return {
    name,
    problems: [],
    keys: new Map(),
    tags: new Map(),
    declaredFigures: 0,
    frame: {},
    documents: [],
  };
}

/** For a format with more text than memory holds. */
export interface Staging {
  texts: TextStage;
  onProgress?: (progress: Progress) => void;
}

/** A new format is one of these, and one line in formats.ts. */
export interface PackFormat {
  /** The `format` of a benchmark.json. */
  id: string;
  kind: KindId;
  /** Asked only of a pack that does not name its format. */
  recognises(reader: PackReader): boolean | Promise<boolean>;
  /** Reports faults to `reader.findings` and reads on. `split` is the name that the caller asked for. */
  parse(reader: PackReader, split: string | undefined, staging: Staging): Promise<PackSplit[]>;
}

export interface StagedImage {
  hash: string;
  mediaType: string;
  width: number;
  height: number;
  /** The bytes wait on disk, so that a pack's images are never all in memory. */
  read(): Promise<Buffer>;
}

export interface Pack {
  format: string;
  kind: KindId;
  title: string | null;
  splits: PackSplit[];
  images: StagedImage[];
  /** The files of its `TextStage`. */
  textFiles: string[];
  warnings: string[];
}

export interface Progress {
  stage: "reading_texts" | "reading_images" | "storing_texts" | "storing_images";
  done: number;
  total: number;
}
