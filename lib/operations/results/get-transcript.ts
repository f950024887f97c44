import { invalidField, notFound } from "@/lib/core/argus-error";
import { fitsCell } from "@/lib/core/cell";
import { readingKey, type Turn } from "@/lib/core/engine/plan";
import { PROMPT_VERSION, readingKeysOf } from "@/lib/core/engine/turn-prompt";
import { wordsOfFigure } from "@/lib/core/modes/mode";
import { required } from "@/lib/core/required";
import type { CorpusDocument } from "@/lib/core/retrieval/corpus";
import { documentParts } from "@/lib/core/retrieval/evidence";
import { keyDetails } from "@/lib/core/suites/key-details";
import { loadAnswerKey, loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { turnEvidence } from "@/lib/operations/retrieval/turn-evidence";
import { cellsOf, type StoredRun } from "@/lib/operations/runs/find-run";
import { loadFrozenRun } from "@/lib/operations/runs/frozen-run";
import { viewItems } from "@/lib/operations/runs/list-run-items";
import { runSummary } from "@/lib/operations/runs/run-summary";
import type { Queryable } from "@/lib/platform/database";
import { findOpenRun } from "./find-open-run";
import { transcriptQuerySchema, type Shown, type Transcript } from "./transcript-view";

/** The turns as the workers derive them, so that the page cannot differ from what was sent. */
async function sentTurns(db: Queryable, run: StoredRun, keys: string[]): Promise<(Turn | undefined)[]> {
  if (keys.length === 0 || run.promptVersion !== PROMPT_VERSION) return [];
  const { plan } = await loadFrozenRun(db, run.id, { gradingId: run.gradingId });
  return keys.map((key) => plan.turns.get(key));
}

function shownIn(turn: Turn, readings: Map<string, string>, documents: Map<string, CorpusDocument>): Shown[] {
  const opensWithResult = turn.goldResults > (turn.parent?.goldResults ?? 0);
  return turn.pieces.flatMap((piece, at): Shown | Shown[] => {
    if (piece.type === "image") return { type: "image", hash: piece.hash };
    if (piece.type === "document") return documentParts(piece, required(documents.get(piece.id), "document"));
    if (piece.type === "reading")
      return { type: "transcription", text: readings.get(readingKey(piece)) ?? null };
    if (at === 0 && opensWithResult) return { type: "correct_result", text: piece.text };
    const words = wordsOfFigure(piece);
    if (words !== null) return { type: "description", text: words };
    return piece.text === "" ? [] : { type: "text", text: piece.text };
  });
}

/** One problem in one cell: what the model was shown, what it said, and what that earned. */
export async function getTranscript(ctx: Context, id: string, input: unknown): Promise<Transcript> {
  const { db } = ctx;
  const run = await findOpenRun(ctx, id);
  const { problem, ...asked } = parseInput(transcriptQuerySchema, input);
  const cell = cellsOf(run).find((each) => fitsCell(each, asked));
  if (cell === undefined)
    throw invalidField(
      asked.mode && !run.modes.includes(asked.mode) ? "mode" : "protocol",
      "is not in this run",
    );
  const problems = await loadProblems(db, run.questionSetId);
  const place = problems.findIndex((each) => each.id === problem);
  if (place < 0) throw notFound("problem");

  const rows = await db.item.findMany({
    where: { runId: id, ...cell, problemId: problem },
    orderBy: { position: "asc" },
  });
  const items = await viewItems(db, run, rows);
  const keys = [...new Set(rows.map(({ turnKey }) => turnKey))];
  const sent = await sentTurns(db, run, keys);
  const readings = await db.reading.findMany({
    where: {
      readerRevisionId: run.readerRevisionId ?? "",
      key: { in: sent.flatMap((turn) => (turn ? readingKeysOf(turn) : [])) },
    },
  });
  const readingTexts = new Map(readings.map(({ key, text }) => [key, text]));
  const answerKey = await loadAnswerKey(db, run.grading.answerKeyId);
  const { documents, evidence } = await turnEvidence(db, run, cell.mode, sent[0], answerKey);

  return {
    run: runSummary(run),
    evidence,
    ...cell,
    problem,
    previous: problems[place - 1]?.id ?? null,
    next: problems[place + 1]?.id ?? null,
    instructions: sent[0]?.instructions ?? null,
    turns: keys.map((key, at) => {
      const turn = sent[at];
      const covered = items.filter((_, row) => rows[row]?.turnKey === key);
      return {
        shown: turn ? shownIn(turn, readingTexts, documents) : null,
        answer: covered[0]?.answer ?? null,
        items: covered.map((item) => ({
          ...item,
          rubric_figures: answerKey.get(item.sub_id)?.figures ?? [],
          ...keyDetails(answerKey.get(item.sub_id)),
        })),
      };
    }),
  };
}
