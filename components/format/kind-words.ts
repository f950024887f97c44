import type { KindId } from "@/lib/core/kinds/kind";
import { counted } from "./quantities";

interface KindWords {
  problem: string;
  /** What is marked on its own. */
  part: string;
  /** What a part is marked against. */
  key: string;
}

const RUBRIC: KindWords = { problem: "problem", part: "subquestion", key: "rubric" };

export const KIND_WORDS: Record<KindId, KindWords> = {
  rubric: RUBRIC,
  suite: RUBRIC,
  retrieval: { problem: "question", part: "question", key: "gold answer" },
};

/** Without them, each problem is worth one mark. */
export function hasParts(kind: KindId): boolean {
  return KIND_WORDS[kind].problem !== KIND_WORDS[kind].part;
}

interface Size {
  problems: number;
  subquestions?: number;
  marks: number;
}

export function sizeInWords(kind: KindId, { problems, subquestions, marks }: Size): string {
  const { problem, part } = KIND_WORDS[kind];
  if (!hasParts(kind)) return counted(problems, problem);
  const parts = subquestions === undefined ? [] : [counted(subquestions, part)];
  return [counted(problems, problem), ...parts, counted(marks, "mark")].join(", ");
}
