import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { ExposureTable } from "@/components/admin/exposure-table";
import { SearchForm } from "@/components/admin/search-form";
import { EmptyState } from "@/components/ui/empty-state";
import { OlderPages } from "@/components/ui/older-pages";
import { PageHeader } from "@/components/ui/page-header";
import { listExposures } from "@/lib/operations/moderation/list-exposures";

export const metadata: Metadata = { title: "Exposure ledger" };

const PATH = "/admin/exposure";

interface Props {
  searchParams: Promise<{ search?: string; cursor?: string }>;
}

export default async function ExposurePage({ searchParams }: Props): Promise<ReactNode> {
  const { search, cursor } = await searchParams;
  const { exposures, next_cursor: next } = await loadPage((ctx) => listExposures(ctx, { search, cursor }));
  return (
    <>
      <PageHeader
        title="Exposure ledger"
        description="Held-out gold results and private questions that have left the server. A later run on those problems, in any version, is marked exposed if it comes from the same organisation, or from the same host and model."
        actions={<SearchForm path={PATH} search={search} placeholder="Vendor, host or problem" />}
      />
      {exposures.length > 0 ? (
        <ExposureTable rows={exposures} />
      ) : (
        <EmptyState title={search ? "Nothing matches" : "No secret has left the server"}>
          A line appears when an oracle cell runs on a held-out split, or any cell on a private one.
        </EmptyState>
      )}
      <OlderPages path={PATH} query={{ search }} onFirst={!cursor} next={next ? { cursor: next } : null} />
    </>
  );
}
