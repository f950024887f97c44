import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { BenchmarkCard } from "@/components/board/benchmark-card";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { listBoardIndex } from "@/lib/operations/boards/list-board-index";

export const metadata: Metadata = { title: "Benchmarks" };

export default async function BenchmarksPage(): Promise<ReactNode> {
  const items = await loadPage(listBoardIndex);
  return (
    <>
      <PageHeader
        title="Benchmarks"
        description="Each has its own questions, judges and boards. Scores compare only within one."
      />
      {items.length === 0 ? (
        <EmptyState
          title="No benchmark has been imported yet"
          actions={<ButtonLink href="/">How to start</ButtonLink>}
        />
      ) : (
        <ul className="grid grid-cols-1 gap-4 lg:grid-cols-2">
          {items.map((item) => (
            <BenchmarkCard key={item.benchmark.slug} {...item} />
          ))}
        </ul>
      )}
    </>
  );
}
