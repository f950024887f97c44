import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { BenchmarkList } from "@/components/admin/benchmark-list";
import { PackUpload } from "@/components/admin/pack-upload";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { getDefaultBoard } from "@/lib/operations/benchmarks/default-board";
import { listBenchmarks } from "@/lib/operations/benchmarks/list-benchmarks";

export const metadata: Metadata = { title: "Benchmarks" };

export default async function BenchmarksPage(props: {
  searchParams: Promise<{ benchmark?: string }>;
}): Promise<ReactNode> {
  const { benchmark } = await props.searchParams;
  const { board } = await loadPage(getDefaultBoard);
  const { benchmarks } = await loadPage(listBenchmarks);
  return (
    <>
      <PageHeader title="Benchmarks" />
      {benchmarks.length > 0 ? (
        <BenchmarkList benchmarks={benchmarks} defaultSlug={board?.benchmark} />
      ) : (
        <EmptyState title="No benchmark yet">Upload a pack below, then give it a judge.</EmptyState>
      )}
      <Section
        aside
        id="upload"
        title="Upload a pack"
        description="You see a report before anything is stored. Changed content becomes a new version, and earlier runs keep theirs."
      >
        <PackUpload benchmark={benchmark} />
      </Section>
    </>
  );
}
