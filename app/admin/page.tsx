import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { InboxTray } from "@/components/admin/inbox-tray";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { getInbox } from "@/lib/operations/moderation/get-inbox";

export const metadata: Metadata = { title: "Inbox" };

export default async function InboxPage(): Promise<ReactNode> {
  const inbox = await loadPage(getInbox);
  const waiting = inbox.awaiting_admission.total + inbox.awaiting_review.total + inbox.paused.total;
  return (
    <>
      <PageHeader title="Inbox" description="Runs that wait for a maintainer, oldest first." />
      {waiting === 0 && (
        <EmptyState
          title="Nothing is waiting"
          actions={<ButtonLink href="/admin/benchmarks">Manage benchmarks</ButtonLink>}
        >
          A run appears here when a vendor submits it, when it pauses, and when it is ready to publish.
        </EmptyState>
      )}
      <InboxTray
        title="Awaiting admission"
        description="Nothing is sent to the endpoint until you admit the run."
        tray={inbox.awaiting_admission}
      />
      <InboxTray
        title="Awaiting review"
        description="Scored, and not on the board until you publish them."
        tray={inbox.awaiting_review}
      />
      <InboxTray
        title="Paused"
        description="A vendor mends their own endpoint. The judge, the reader and the site are yours."
        tray={inbox.paused}
      />
      <InboxTray title="Under way" description="These need nothing from you yet." tray={inbox.under_way} />
    </>
  );
}
