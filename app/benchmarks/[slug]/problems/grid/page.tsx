import type { Metadata } from "next";
import type { ReactNode } from "react";
import {
  loadSplitPage,
  NotPublic,
  type SplitPageProps,
} from "@/app/benchmarks/[slug]/problems/load-split-page";
import { cellQuery, gridPath } from "@/components/paths";
import { ProblemGrid } from "@/components/problems/problem-grid";
import { SplitHeader } from "@/components/problems/split-header";
import { CellPicker } from "@/components/runs/cell-picker";
import { ButtonLink } from "@/components/ui/button";
import { Downloads } from "@/components/ui/downloads";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { choosePage, Paging } from "@/components/ui/paging";
import { Tabs } from "@/components/ui/tabs";
import { getProblemGrid } from "@/lib/operations/problems/get-problem-grid";

const PAGE_SIZE = 120;
const ORDERS = { split: "In order", hardest: "Hardest first" };

export const metadata: Metadata = { title: "Model by problem" };

export default async function GridPage(props: SplitPageProps): Promise<ReactNode> {
  const { slug, query, view: grid } = await loadSplitPage(props, getProblemGrid);
  if (grid === null) return <NotPublic slug={slug} />;
  const { mode, protocol } = grid;
  const { board, sort } = query;
  const orders = Object.entries(ORDERS).map(([order, label]) => ({
    href: gridPath(grid, grid, { board, sort: order }),
    label,
    current: order === (sort ?? "split"),
  }));
  const shown = choosePage(grid.problems.length, PAGE_SIZE, query.page);
  const entries = grid.entries.map((entry) => ({ ...entry, points: shown.of(entry.points) }));
  const regraded = grid.entries.filter((entry) => entry.regraded).map(({ name }) => name);

  return (
    <>
      <SplitHeader
        heading={grid}
        view="grid"
        title="Model by problem"
        description="Which problems separate the published entries, and which defeat them all."
        downloads={
          <Downloads
            path={`/benchmarks/${slug}/grid`}
            query={{ split: grid.split, ...cellQuery(grid), board, sort }}
          />
        }
      />
      <div className="mb-3 flex flex-wrap justify-between gap-2 max-sm:text-xs">
        <CellPicker
          cells={grid.cells}
          current={{ mode, protocol }}
          pathOf={(cell) => gridPath(grid, cell, { sort, board: cell.mode === mode ? board : undefined })}
        />
        {grid.entries.length > 0 && <Tabs label="Order of the problems" look="segmented" tabs={orders} />}
      </div>
      {regraded.length > 0 && (
        <Notice className="mb-3">
          The transcripts of {regraded.join(", ")} show a later grading than these points.
        </Notice>
      )}
      {grid.entries.length === 0 ? (
        <EmptyState
          title="No published run yet"
          actions={<ButtonLink href="/submit">Submit a run</ButtonLink>}
        >
          Each run that is published on this split, in this input mode and protocol, adds a row here.
        </EmptyState>
      ) : (
        <>
          <ProblemGrid grid={{ ...grid, entries, problems: shown.of(grid.problems) }} />
          <Paging {...shown} pathOf={(page) => gridPath(grid, grid, { board, sort, page })} />
        </>
      )}
    </>
  );
}
