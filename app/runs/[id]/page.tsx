import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery } from "@/app/_web/read-query";
import { runInWords } from "@/components/runs/run-in-words";
import { Downloads } from "@/components/ui/downloads";
import { PREVIEW_SIZE } from "@/components/ui/preview-frame";
import { fitsCell } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import { currentSite } from "@/lib/operations/current-site";
import { getAnalysis } from "@/lib/operations/results/get-analysis";
import { getManifest } from "@/lib/operations/results/get-manifest";
import { ModelPage } from "./model-page";
import { loadRun, RunFrame, type RunPageProps } from "./run-frame";
import { UnfinishedRun } from "./unfinished-run";

export async function generateMetadata({ params }: RunPageProps): Promise<Metadata> {
  const { run } = await loadRun((await params).id);
  if (run.published_at === null || run.visibility === "private")
    return { title: run.name, robots: { index: false } };
  const { title, description } = runInWords(run);
  const url = `${currentSite().settings.publicUrl}/runs/${run.id}`;
  const images = [{ url: `${url}/preview.png`, ...PREVIEW_SIZE, alt: description }];
  return {
    title,
    description,
    alternates: { canonical: url },
    openGraph: { title, description, url, images, siteName: "Argusboard" },
    twitter: { card: "summary_large_image" },
  };
}

export default async function RunPage({ params, searchParams }: RunPageProps): Promise<ReactNode> {
  const { id } = await params;
  const { run, maintainer } = await loadRun(id);
  if (run.status !== "completed") {
    return (
      <RunFrame id={id} view="overview" downloads={<Downloads path={`/runs/${id}`} />}>
        <UnfinishedRun run={run} maintainer={maintainer} />
      </RunFrame>
    );
  }

  const query = await readQuery(searchParams);
  const [analysis, manifest] = await loadPage((ctx) =>
    Promise.all([getAnalysis(ctx, id), getManifest(ctx, id)]),
  );
  const fitting = analysis.cells.filter((each) => fitsCell(each, query));
  const cell =
    fitting.find(({ mode }) => mode === kindOf(analysis).headlineMode) ??
    fitting.find(({ protocol }) => protocol === kindOf(analysis).headline) ??
    fitting[0] ??
    analysis.cells[0];
  return (
    <RunFrame id={id} view="overview" cell={cell} downloads={<Downloads path={`/runs/${id}/analysis`} />}>
      <ModelPage {...{ run, analysis, manifest, cell }} />
    </RunFrame>
  );
}
