import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { withQuery } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { Tabs } from "@/components/ui/tabs";
import { kindOf } from "@/lib/core/kinds";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { ModelWritten } from "./badges";
import { boardHref } from "./board-paths";

export const VISIBILITY_WORDS = { public: "public", held_out: "held-out", private: "private" };

function summary({ leaderboard, split }: BoardPage): string {
  const { scoreName } = kindOf(leaderboard);
  if (split === null) return `${scoreName} out of 100, as reported. None of it was run on this site.`;
  const { problems, subquestions } = leaderboard.board ?? split;
  if (leaderboard.kind === "retrieval") {
    const generator = leaderboard.board?.generator;
    const size = counted(problems, `${VISIBILITY_WORDS[split.visibility]} question`);
    return `${scoreName} out of 100, on ${size}.${generator ? ` Every entry's answers come from ${generator}.` : ""}`;
  }
  const size = counted(problems, `${VISIBILITY_WORDS[split.visibility]} problem`);
  return `${scoreName} out of 100, on ${size} with ${counted(subquestions, "subquestion")}.`;
}

export function BoardHeader({ page }: { page: BoardPage }): ReactNode {
  const { benchmark, split } = page;
  const splits = benchmark.splits.filter((each) => each.visibility !== "private" || each === split);
  const browsable = [split, ...splits].find((each) => each?.visibility === "public");
  const home = `/benchmarks/${benchmark.slug}`;
  return (
    <div className="mb-4 flex flex-wrap items-end justify-between gap-x-8 gap-y-2">
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-3 max-sm:mb-1">
          <h1 className="min-w-0 font-serif text-2xl font-semibold tracking-tight sm:text-3xl">
            {benchmark.title}
          </h1>
          {benchmark.example && <ModelWritten />}
        </div>
        <p className="text-muted">{summary(page)}</p>
      </div>
      <div className="flex max-w-full flex-wrap items-center gap-x-4 gap-y-2">
        {browsable && <Link href={withQuery(`${home}/problems`, { split: browsable.name })}>Problems</Link>}
        {benchmark.hasJudge && split && <Link href={`${home}/judge`}>Judge</Link>}
        {page.otherBenchmarks > 0 && <Link href="/benchmarks">All benchmarks</Link>}
        {splits.length > 1 && (
          <Tabs
            label="Split"
            look="segmented"
            className="max-sm:order-first"
            tabs={splits.map(({ name }) => ({
              href: boardHref(page, { split: name, board: undefined }),
              label: name,
              current: name === split?.name,
            }))}
          />
        )}
      </div>
    </div>
  );
}
