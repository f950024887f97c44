import type { ModeId } from "@/lib/core/cell";
import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { judgesFor } from "@/lib/operations/benchmarks/current-grading";
import type { Queryable } from "@/lib/platform/database";
import type { BoardSummary } from "./board-view";

interface Tally {
  id: string;
  runs: number;
  latest: Date | null;
  /** A regrade has yet to bring the other entries over, so it must not take their place. */
  awaited: boolean;
}

/** By split id, the one most recently published to first. A board that has never had an entry is not public. */
export async function loadBoards(db: Queryable): Promise<Map<string, BoardSummary[]>> {
  const tallies = await db.$queryRaw<Tally[]>`
    SELECT b.id, count(DISTINCT r.id) FILTER (WHERE r.review = 'published')::int AS runs,
      max(r."publishedAt") FILTER (WHERE r.review = 'published') AS latest,
      EXISTS (SELECT FROM "Batch" WHERE "gradingId" = b."gradingId" AND kind = 'regrade'
        AND status IN ('running', 'paused')) AS awaited
    FROM "Board" b JOIN "CellScore" c ON c."boardId" = b.id JOIN "Run" r ON r.id = c."runId"
    WHERE r.review IN ('published', 'retracted')
    GROUP BY b.id ORDER BY awaited, latest DESC NULLS LAST, b."createdAt" DESC`;
  const questionSet = {
    omit: { frame: true },
    include: { split: { include: { benchmark: true } } },
  } as const;
  const boards = await db.board.findMany({
    where: { id: { in: tallies.map(({ id }) => id) } },
    omit: { ranks: true },
    include: { grading: { include: { answerKey: { select: { version: true, questionSet } } } } },
  });
  const revisions = await db.endpointRevision.findMany({
    where: {
      id: {
        in: boards.flatMap((board) =>
          board.grading.judgeRevisionIds.concat(
            board.readerRevisionId ?? [],
            board.generatorRevisionId ?? [],
          ),
        ),
      },
    },
    select: { id: true, model: true },
  });
  const modelsOf = (ids: (string | null)[]): string[] =>
    revisions.filter(({ id }) => ids.includes(id)).map(({ model }) => model);

  const bySplit = new Map<string, BoardSummary[]>();
  for (const { id, runs, latest, awaited } of tallies) {
    const board = boards.find((candidate) => candidate.id === id);
    if (board === undefined) continue;
    const { grading } = board;
    const questions = grading.answerKey.questionSet;
    const { split } = questions;
    const current =
      !awaited &&
      split.currentQuestionSetId === questions.id &&
      questions.currentAnswerKeyId === grading.answerKeyId &&
      judgesFor(questions, split.benchmark).join() === grading.judgeRevisionIds.join() &&
      split.benchmark.generatorRevisionId === board.generatorRevisionId &&
      [null, split.benchmark.readerRevisionId].includes(board.readerRevisionId) &&
      grading.promptVersion === JUDGE_PROMPT_VERSION &&
      board.promptVersion === PROMPT_VERSION;
    const summary: BoardSummary = {
      id,
      split: split.name,
      mode: board.mode as ModeId,
      current,
      questions_version: questions.version,
      answer_key_version: grading.answerKey.version,
      problems: questions.problemCount,
      subquestions: questions.subquestionCount,
      marks: questions.marks,
      judges: modelsOf(grading.judgeRevisionIds).sort(),
      reader: modelsOf([board.readerRevisionId])[0] ?? null,
      generator: modelsOf([board.generatorRevisionId])[0] ?? null,
      runs,
      last_published_at: latest?.toISOString() ?? null,
    };
    bySplit.set(split.id, [...(bySplit.get(split.id) ?? []), summary]);
  }
  return bySplit;
}
