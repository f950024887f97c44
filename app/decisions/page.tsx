import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { DecisionList } from "@/components/admin/decision-list";
import { EmptyState } from "@/components/ui/empty-state";
import { OlderPages } from "@/components/ui/older-pages";
import { PageHeader } from "@/components/ui/page-header";
import { listDecisions } from "@/lib/operations/moderation/list-decisions";

export const metadata: Metadata = { title: "Decisions" };

export default async function DecisionsPage(props: {
  searchParams: Promise<{ page?: string }>;
}): Promise<ReactNode> {
  const { page } = await props.searchParams;
  const { decisions, next_page: next } = await loadPage((ctx) => listDecisions(ctx, { page }));
  const onFirst = Number(page ?? 1) === 1;
  return (
    <>
      <PageHeader
        title="Decisions"
        description="What the maintainers have admitted, published, rejected and retracted, from a log that cannot be edited. A run is named once it has been published. Why a held-out run was rejected is told only to its vendor."
      />
      {decisions.length > 0 ? (
        <DecisionList decisions={decisions} />
      ) : (
        <EmptyState title={onFirst ? "No decisions yet" : "No older decisions"}>
          A line appears here each time a maintainer rules on a run.
        </EmptyState>
      )}
      <OlderPages path="/decisions" onFirst={onFirst} next={next ? { page: String(next) } : null} />
    </>
  );
}
