import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { currentViewer } from "@/app/_web/page-context";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { EndpointList } from "@/components/vendor/endpoint-list";
import { OwnRuns } from "@/components/vendor/own-runs";
import { QuotaList } from "@/components/vendor/quota-list";
import { listEndpoints } from "@/lib/operations/endpoints/list-endpoints";
import { listQuotas } from "@/lib/operations/quotas/list-quotas";
import { getRun } from "@/lib/operations/runs/get-run";
import { listRuns } from "@/lib/operations/runs/list-runs";

export const metadata: Metadata = { title: "Dashboard" };

export default async function DashboardPage(props: {
  searchParams: Promise<{ cursor?: string }>;
}): Promise<ReactNode> {
  const { cursor } = await props.searchParams;
  const { endpoints, runs, next_cursor, quota } = await loadPage(async (ctx) => {
    const page = await listRuns(ctx, { scope: "own", limit: 20, cursor });
    const detailed = page.runs.map((run) =>
      ["running", "paused"].includes(run.status) ? getRun(ctx, run.id) : run,
    );
    return {
      ...page,
      runs: await Promise.all(detailed),
      ...(await listEndpoints(ctx)),
      quota: await listQuotas(ctx),
    };
  });
  return (
    <>
      <PageHeader
        title={(await currentViewer())?.organizationName}
        actions={
          <ButtonLink href="/submit" variant="primary">
            Submit a run
          </ButtonLink>
        }
      />
      <div className="grid gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <Section title="Runs">
          {runs.length > 0 ? (
            <OwnRuns runs={runs} />
          ) : (
            <EmptyState title={cursor ? "No older runs" : "No runs yet"}>
              {endpoints.length === 0
                ? "Register an endpoint, then submit it to a benchmark. "
                : "Submit an endpoint to a benchmark. "}
              You see the calls and the cost before anything is sent.
            </EmptyState>
          )}
          <p className="mt-3 flex gap-4 empty:hidden">
            {cursor && <Link href="/dashboard">Newest runs</Link>}
            {next_cursor && <Link href={`/dashboard?cursor=${next_cursor}`}>Older runs</Link>}
          </p>
        </Section>
        <div className="min-w-0">
          <Section
            title="Endpoints"
            actions={
              <ButtonLink href="/endpoints/new" size="small">
                Register an endpoint
              </ButtonLink>
            }
          >
            <EndpointList endpoints={endpoints} />
          </Section>
          <Section title="Quota left" description="Counted in cells: one input mode with one protocol.">
            <QuotaList {...quota} />
          </Section>
        </div>
      </div>
    </>
  );
}
