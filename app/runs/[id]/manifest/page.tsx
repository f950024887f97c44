import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { RunFrame, titled, type RunPageProps } from "@/app/runs/[id]/run-frame";
import { ManifestSheet } from "@/components/runs/manifest-sheet";
import { Downloads } from "@/components/ui/downloads";
import { getManifest } from "@/lib/operations/results/get-manifest";

export const generateMetadata = titled("Manifest");

export default async function ManifestPage({ params }: RunPageProps): Promise<ReactNode> {
  const { id } = await params;
  const manifest = await loadPage((ctx) => getManifest(ctx, id));
  return (
    <RunFrame id={id} view="manifest" downloads={<Downloads path={`/runs/${id}/manifest`} />}>
      <div className="[&>:first-child]:border-t-0 [&>:first-child]:pt-0">
        <ManifestSheet manifest={manifest} />
      </div>
    </RunFrame>
  );
}
