import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { PauseHistory } from "@/components/runs/pause-history";
import { RunHeader } from "@/components/runs/run-header";
import { RunNotices } from "@/components/runs/run-notices";
import { ScoreGrid } from "@/components/runs/score-grid";
import { UsageTable } from "@/components/runs/usage-table";
import { ButtonLink } from "@/components/ui/button";
import { isMaintainer } from "@/lib/operations/permissions";
import { getRun } from "@/lib/operations/runs/get-run";
import { RunControls, UnfinishedRun } from "./unfinished-run";

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache((id: string) =>
  loadPage(async (ctx) => ({ run: await getRun(ctx, id), maintainer: isMaintainer(ctx.actor) })),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { run } = await load((await params).id);
  return { title: run.name };
}

export default async function RunPage({ params }: Props): Promise<ReactNode> {
  const { run, maintainer } = await load((await params).id);
  return (
    <>
      <RunHeader
        run={run}
        actions={
          <>
            {maintainer && <ButtonLink href={`/admin/runs/${run.id}`}>Review</ButtonLink>}
            <RunControls run={run} />
          </>
        }
      />
      <RunNotices run={run} />
      {run.status === "completed" ? (
        <>
          {run.cells.length > 0 && <ScoreGrid cells={run.cells} />}
          <UsageTable usage={run.usage} />
          <PauseHistory run={run} />
        </>
      ) : (
        <UnfinishedRun run={run} maintainer={maintainer} />
      )}
    </>
  );
}
