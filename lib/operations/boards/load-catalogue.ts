import type { KindId } from "@/lib/core/kinds/kind";
import type { ReportedTable } from "@/lib/core/reported-table";
import { needsAJudge } from "@/lib/operations/benchmarks/count-questions";
import type { Visibility } from "@/lib/operations/benchmarks/visibility";
import type { Context } from "@/lib/operations/context";
import { isMaintainer, seesSplit } from "@/lib/operations/permissions";
import { loadReported } from "@/lib/operations/reported/load-reported";
import { SHIPPED_TABLES } from "@/lib/operations/reported/shipped";
import type { BoardSummary } from "./board-view";
import type { Memo } from "./current-memo";
import { loadBoards } from "./load-boards";

export interface ListedSplit {
  name: string;
  visibility: Visibility;
  open: boolean;
  hasRubrics: boolean;
  needsJudge: boolean;
  problems: number;
  subquestions: number;
  marks: number;
  boards: BoardSummary[];
}

export interface ListedBenchmark {
  slug: string;
  title: string;
  kind: KindId;
  example: boolean;
  hasJudge: boolean;
  /** The example's runs are under way, and will publish themselves. */
  filling: boolean;
  /** Empty where the site has only reported scores for it. */
  splits: ListedSplit[];
  reported: ReportedTable[];
}

async function readCatalogue({ db, actor }: Context): Promise<ListedBenchmark[]> {
  const stored = await db.benchmark.findMany({
    include: {
      splits: { include: { currentQuestionSet: { omit: { frame: true } } }, orderBy: { name: "asc" } },
    },
    orderBy: [{ example: "asc" }, { createdAt: "asc" }],
  });
  const boards = await loadBoards(db);
  const tables = (await loadReported(db)).filter(({ hidden }) => !hidden);
  const underWay = await db.run.findMany({
    where: { publishWhenDone: true, status: { in: ["queued", "running"] } },
    select: { questionSetId: true },
  });

  const imported = stored.map(({ slug, title, kind, example, judgeRevisionIds, splits }) => ({
    slug,
    title,
    kind,
    example,
    hasJudge: judgeRevisionIds.length > 0,
    filling: splits.some((split) => underWay.some((run) => run.questionSetId === split.currentQuestionSetId)),
    splits: splits.flatMap(({ id, name, visibility, open, currentQuestionSet: set }): ListedSplit[] => {
      if (set === null || !seesSplit(actor, { visibility })) return [];
      const size = { problems: set.problemCount, subquestions: set.subquestionCount, marks: set.marks };
      const hasRubrics = set.currentAnswerKeyId !== null;
      return [
        {
          name,
          visibility,
          open,
          hasRubrics,
          needsJudge: needsAJudge(set),
          ...size,
          boards: boards.get(id) ?? [],
        },
      ];
    }),
  }));
  const shipped = SHIPPED_TABLES.map(({ benchmark: slug, benchmarkTitle: title, kind }) => ({
    slug,
    title,
    kind,
    example: false,
    hasJudge: false,
    filling: false,
    splits: [],
  }));

  return [...imported, ...shipped]
    .filter(({ slug }, at, all) => all.findIndex((other) => other.slug === slug) === at)
    .map((benchmark) => ({
      ...benchmark,
      reported: tables.filter(
        (table) =>
          table.benchmark === benchmark.slug &&
          (table.split === null || benchmark.splits.some(({ name }) => name === table.split)),
      ),
    }))
    .filter(({ splits, reported }) => splits.length > 0 || reported.length > 0);
}

/** Every benchmark that the actor may know of, with its boards and reported tables. */
export function loadCatalogue(ctx: Context, memo: Memo): Promise<ListedBenchmark[]> {
  return memo(`catalogue ${isMaintainer(ctx.actor)}`, () => readCatalogue(ctx));
}
