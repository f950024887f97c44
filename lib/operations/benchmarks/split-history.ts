import type { AnswerKey } from "@/lib/core/answer-key";
import type { Problem } from "@/lib/core/problem";
import { fromJson, type Queryable } from "@/lib/platform/database";

export interface Numbered {
  id: string;
  version: number;
  hash: string;
}

export interface StoredVersion extends Numbered {
  currentAnswerKeyId: string | null;
  answerKeys: Numbered[];
  labels: unknown;
  /** Its problems and current answer key, loaded once and only if asked for. */
  content(): Promise<{ problems: Problem[]; keys: AnswerKey }>;
}

async function loadContent(db: Queryable, id: string): ReturnType<StoredVersion["content"]> {
  const { problems, currentAnswerKey } = await db.questionSet.findUniqueOrThrow({
    where: { id },
    select: { problems: { orderBy: { position: "asc" } }, currentAnswerKey: true },
  });
  return {
    problems: problems.map(({ content }) => fromJson<Problem>(content)),
    keys: currentAnswerKey === null ? [] : fromJson<AnswerKey>(currentAnswerKey.content),
  };
}

/** Every version of a split's questions: the current one, then the rest from the newest. */
export async function splitHistory(
  db: Queryable,
  split: { id: string; currentQuestionSetId: string | null },
): Promise<StoredVersion[]> {
  const numbered = { id: true, version: true, hash: true } as const;
  const rows = await db.questionSet.findMany({
    where: { splitId: split.id },
    orderBy: { version: "desc" },
    select: { ...numbered, labels: true, currentAnswerKeyId: true, answerKeys: { select: numbered } },
  });
  const isCurrent = ({ id }: Numbered): number => Number(id === split.currentQuestionSetId);
  return rows
    .sort((a, b) => isCurrent(b) - isCurrent(a))
    .map((row) => {
      let content: ReturnType<StoredVersion["content"]> | undefined;
      return { ...row, content: () => (content ??= loadContent(db, row.id)) };
    });
}
