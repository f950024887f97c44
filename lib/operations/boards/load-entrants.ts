import { PROTOCOL_IDS, type ProtocolId } from "@/lib/core/cell";
import { required } from "@/lib/core/required";
import { retrievalCell } from "@/lib/core/retrieval/retrieval-sums";
import { discreetGaps, type Gap } from "@/lib/core/scoring/gaps";
import type { CellDetail } from "@/lib/core/scoring/score-run";
import { submitterOf } from "@/lib/core/submitter";
import { contestsOf, type Contest } from "@/lib/core/suites/contest";
import { suiteView } from "@/lib/core/suites/suite-view";
import { countAttempts } from "@/lib/operations/runs/attempts";
import { intervalOf } from "@/lib/operations/runs/run-summary";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { Entrant, Standing } from "./board-view";
import type { Memo } from "./current-memo";
import type { BoardRanks } from "./rank-board";

export interface Field {
  entrants: Entrant[];
  ranksPending: boolean;
  contests: Contest[];
}

async function readEntrants(db: Queryable, boardId: string): Promise<Field> {
  const scorings = await db.scoring.findMany({
    where: { cells: { some: { boardId } }, run: { review: "published" } },
    include: {
      cells: { where: { boardId }, omit: { byProblem: true, byItem: true } },
      run: { include: { organization: true, revision: { select: { endpoint: true } } } },
    },
    orderBy: { runId: "asc" },
  });
  // After the entries, so that a change in between reads as ranks still to come.
  const board = await db.board.findUniqueOrThrow({
    where: { id: boardId },
    include: {
      grading: {
        select: {
          answerKey: {
            select: {
              questionSet: {
                select: { splitId: true, split: { select: { visibility: true } }, frame: true, labels: true },
              },
            },
          },
        },
      },
    },
  });
  const attempts = await countAttempts(db, board.grading.answerKey.questionSet.splitId);
  const contests = contestsOf(board.grading.answerKey.questionSet);
  const { visibility } = board.grading.answerKey.questionSet.split;
  const ranksPending = board.rankedEdition < board.edition;
  const ranks = ranksPending ? {} : fromJson<BoardRanks>(board.ranks);
  const counts = new Map<string, number>();
  for (const { protocol } of scorings.flatMap(({ cells }) => cells))
    counts.set(protocol, (counts.get(protocol) ?? 0) + 1);

  const entrants = scorings.map(({ run, cells, gaps }): Entrant => {
    const { endpoint } = run.revision;
    const standings = cells.map((cell): Standing => {
      const protocol = cell.protocol as ProtocolId;
      // Until the workers catch up, the only true range is the whole board.
      const rank = ranks[protocol]?.[run.id] ?? [1, required(counts.get(protocol), "count")];
      const { retrieval, suite } = fromJson<CellDetail>(cell.detail);
      return {
        protocol,
        score: cell.score,
        ci: intervalOf(cell),
        rank,
        cost: cell.cost,
        ...suiteView(suite, contests, endpoint.releaseDate),
        ...(retrieval && retrievalCell(retrieval, visibility)),
      };
    });
    return {
      run: run.id,
      name: run.name,
      organization: run.organization.name,
      submitted_by: submitterOf({
        ...run,
        ...run.organization,
        ownModel: endpoint.ownModel && !run.fixedGenerator,
      }),
      simulated: run.simulated,
      exposed: run.exposedProblems > 0,
      attempts: attempts.get(run.organizationId) ?? 1,
      published_at: required(run.publishedAt, "date of publication").toISOString(),
      release_date: endpoint.releaseDate?.toISOString().slice(0, 10) ?? null,
      open_weights: endpoint.openWeights,
      cells: standings.sort((a, b) => PROTOCOL_IDS.indexOf(a.protocol) - PROTOCOL_IDS.indexOf(b.protocol)),
      gaps: visibility === "public" ? fromJson<Gap[]>(gaps) : discreetGaps(fromJson<Gap[]>(gaps)),
    };
  });
  return { entrants, ranksPending, contests };
}

/** A board's published runs, as workers scored and ranked them. */
export async function loadEntrants(db: Queryable, memo: Memo, board: { id: string } | null): Promise<Field> {
  if (board === null) return { entrants: [], ranksPending: false, contests: [] };
  return memo(`entrants ${board.id}`, () => readEntrants(db, board.id));
}
