import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { QueueTable } from "@/components/status/queue-table";
import { RecentCallTable } from "@/components/status/recent-call-table";
import { StatusSummary } from "@/components/status/status-summary";
import { WorkerTable } from "@/components/status/worker-table";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { PageHeader } from "@/components/ui/page-header";
import { getStatus } from "@/lib/operations/status/get-status";

export const metadata: Metadata = { title: "Status" };

export default async function StatusPage(): Promise<ReactNode> {
  const status = await loadPage(getStatus);
  return (
    <>
      <LiveRefresh seconds={5} />
      <PageHeader title="Status" description="The workers, queues and calls of the whole site." />
      <StatusSummary status={status} />
      <WorkerTable workers={status.workers} />
      {status.queue.ok && <QueueTable queues={status.queues} />}
      <RecentCallTable calls={status.recent_calls} />
    </>
  );
}
