import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { PanelRecordView } from "@/components/judging/panel-record";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { getReportCard } from "@/lib/operations/judging/get-report-card";

export const metadata: Metadata = { title: "The judge's report card" };

export default async function ReportCardPage({
  params,
  searchParams,
}: PageProps<"/benchmarks/[slug]/judge">): Promise<ReactNode> {
  const [{ slug }, { version }] = await Promise.all([params, searchParams]);
  const { title, panels } = await loadPage((ctx) => getReportCard(ctx, slug));
  const panel =
    panels.find((each) => each.version === version) ??
    panels.find((each) => each.published_runs > 0) ??
    panels[0];
  const tabs = panels.map((each) => ({
    href: `/benchmarks/${slug}/judge?version=${each.version}`,
    label: each.current ? "Current judge" : `Version ${each.version}`,
    current: each === panel,
  }));
  return (
    <>
      <PageHeader
        eyebrow={<Link href={`/benchmarks/${slug}`}>{title}</Link>}
        title="The judge's report card"
        description="Every score rests on a model's marking, and the board's intervals leave its error out. This is how that model has done."
      />
      {panels.length > 1 && <Tabs label="Judges" look="segmented" tabs={tabs} className="mb-4" />}
      {panel ? (
        <PanelRecordView panel={panel} />
      ) : (
        <EmptyState title="No judge yet">A maintainer must choose one before any model can run.</EmptyState>
      )}
    </>
  );
}
