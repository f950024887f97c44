import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { AuditList } from "@/components/admin/audit-list";
import { SearchForm } from "@/components/admin/search-form";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { OlderPages } from "@/components/ui/older-pages";
import { PageHeader } from "@/components/ui/page-header";
import { listAuditEvents } from "@/lib/operations/moderation/list-audit-events";

export const metadata: Metadata = { title: "Audit log" };

const PATH = "/admin/audit";

interface Props {
  searchParams: Promise<{ search?: string; subject?: string; cursor?: string }>;
}

export default async function AuditPage({ searchParams }: Props): Promise<ReactNode> {
  const { search, subject, cursor } = await searchParams;
  const { events, next_cursor: next } = await loadPage((ctx) =>
    listAuditEvents(ctx, { search, subject, cursor }),
  );
  return (
    <>
      <PageHeader
        title="Audit log"
        description={
          <>
            Every change, and who made it. No line can be edited or removed. Visitors see only the{" "}
            <Link href="/decisions">decisions</Link>.
          </>
        }
        actions={<SearchForm path={PATH} search={search} placeholder="Action or email" />}
      />
      {subject && (
        <p className="mb-3">
          The history of {events[0]?.subject?.name ?? subject} alone. <Link href={PATH}>Show everything</Link>
        </p>
      )}
      {events.length > 0 ? (
        <AuditList events={events} />
      ) : (
        <EmptyState title="Nothing matches">
          Try part of an action, such as <code>publish</code>, or of an email.
        </EmptyState>
      )}
      <OlderPages
        path={PATH}
        query={{ search, subject }}
        onFirst={!cursor}
        next={next ? { cursor: next } : null}
      />
    </>
  );
}
