import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import type { SearchParams } from "@/app/_web/read-query";
import { comparePath, runPath } from "@/components/paths";
import { RunHeader } from "@/components/runs/run-header";
import { RunNotices } from "@/components/runs/run-notices";
import { ButtonLink } from "@/components/ui/button";
import { ViewTabs } from "@/components/ui/view-tabs";
import type { Cell } from "@/lib/core/cell";
import { isMaintainer, seesContent } from "@/lib/operations/permissions";
import { getRun } from "@/lib/operations/runs/get-run";
import { RunControls } from "./unfinished-run";

export interface RunPageProps {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export const loadRun = cache((id: string) =>
  loadPage(async (ctx) => {
    const run = await getRun(ctx, id);
    return { run, maintainer: isMaintainer(ctx.actor), seesAnswers: seesContent(ctx.actor, run) };
  }),
);

export function titled(view: string): (props: RunPageProps) => Promise<Metadata> {
  return async ({ params }) => ({ title: `${view} of ${(await loadRun((await params).id)).run.name}` });
}

interface Props {
  id: string;
  view: "overview" | "answers" | "manifest";
  cell?: Cell;
  downloads: ReactNode;
  children: ReactNode;
}

/** What every page of a run opens with. A retraction, an exposure or a simulation is said on all of them. */
export async function RunFrame({ id, view, cell, downloads, children }: Props): Promise<ReactNode> {
  const { run, maintainer, seesAnswers } = await loadRun(id);
  const tabs = [
    { href: runPath(id), label: "Overview", current: view === "overview" },
    ...(seesAnswers ? [{ href: `/runs/${id}/answers`, label: "Answers", current: view === "answers" }] : []),
    { href: `/runs/${id}/manifest`, label: "Manifest", current: view === "manifest" },
  ];
  return (
    <>
      <RunHeader
        run={run}
        actions={
          <>
            {run.cells.length > 0 && <ButtonLink href={comparePath(id, undefined, cell)}>Compare</ButtonLink>}
            {maintainer && <ButtonLink href={`/admin/runs/${id}`}>Review</ButtonLink>}
            <RunControls run={run} />
          </>
        }
      />
      <ViewTabs label="Views of the run" tabs={tabs}>
        {downloads}
      </ViewTabs>
      <RunNotices run={run} />
      <div>{children}</div>
    </>
  );
}
