import type { ReactNode } from "react";
import { withQuery } from "@/components/paths";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import type { ListedSplit } from "@/lib/operations/boards/load-catalogue";

function nextStep(
  { benchmark, maintainer }: BoardPage,
  split: ListedSplit,
): { why: string; action?: ReactNode } {
  const setUp = maintainer && (
    <ButtonLink href={`/admin/benchmarks/${benchmark.slug}`} variant="primary" size="small">
      Set up the benchmark
    </ButtonLink>
  );
  if (split.visibility === "private") return { why: "Runs on a private split are never published." };
  if (!split.hasRubrics)
    return { why: "This split cannot be run until a maintainer imports its answer key.", action: setUp };
  if (split.needsJudge && !benchmark.hasJudge)
    return { why: "Runs can start once a maintainer has chosen a judge.", action: setUp };
  if (!split.open) return { why: "This split is closed to submissions.", action: setUp };
  return {
    why: "A run appears here once it has finished and a maintainer has published it.",
    action: (
      <ButtonLink
        href={withQuery("/submit", { benchmark: benchmark.slug, split: split.name })}
        variant="primary"
        size="small"
      >
        Submit a model
      </ButtonLink>
    ),
  };
}

export function EmptyBoard({ page }: { page: BoardPage }): ReactNode {
  const { board, reported } = page.leaderboard;
  if (board !== null && board.runs > 0)
    return (
      <EmptyState title="No entry matches">Try fewer words, or clear the search and filters.</EmptyState>
    );
  if (page.split === null) {
    if (reported.length > 0) return null;
    return (
      <EmptyState title="No reported score matches">
        Choose another input mode, or try fewer words.
      </EmptyState>
    );
  }
  if (page.benchmark.filling) return <EmptyState title="Waiting for the first run to finish" />;

  const title =
    board === null ? "No published run in this mode yet" : "Every entry on this board was retracted";
  const { why, action } = nextStep(page, page.split);
  // Reported scores follow, and should stay in the first screen.
  if (reported.length > 0) {
    return (
      <Notice className="mb-4 flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p>
          <strong className="font-semibold">{title}.</strong> {why}
        </p>
        {action}
      </Notice>
    );
  }
  return (
    <EmptyState title={title} actions={action}>
      {why}
    </EmptyState>
  );
}
