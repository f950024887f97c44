import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { AttemptList } from "@/components/admin/attempt-list";
import { RunBadges } from "@/components/runs/run-badges";
import { ExposureTable } from "@/components/admin/exposure-table";
import { FlaggedItems } from "@/components/admin/flagged-items";
import { OutcomeTable } from "@/components/admin/outcome-table";
import { PayloadTable } from "@/components/admin/payload-table";
import { ReviewWarnings } from "@/components/admin/review-warnings";
import { RunFacts } from "@/components/admin/run-facts";
import { ButtonLink } from "@/components/ui/button";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { getPrivateCheck } from "@/lib/operations/moderation/get-private-check";
import { getReview } from "@/lib/operations/moderation/get-review";
import { Decision } from "./decision";
import { PrivateCheckSection } from "./private-check-section";

export const metadata: Metadata = { title: "Review a run" };

export default async function ReviewPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const review = await loadPage((ctx) => getReview(ctx, id));
  const check = await loadPage((ctx) => getPrivateCheck(ctx, id));
  const { run, exposure } = review;
  const underWay = [run, check.check].some((each) => each?.status === "queued" || each?.status === "running");
  return (
    <>
      <PageHeader
        eyebrow="Review"
        title={run.name}
        badges={<RunBadges run={run} />}
        actions={
          <>
            <ButtonLink href={`/admin/audit?subject=${id}`}>History</ButtonLink>
            <ButtonLink href={`/runs/${id}`}>Run page</ButtonLink>
          </>
        }
      />
      {underWay && <LiveRefresh seconds={5} />}
      <ReviewWarnings review={review} />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        <RunFacts review={review} />
        <section aria-label="Decision" className="panel space-y-4 p-4 lg:sticky lg:top-4 lg:row-span-2">
          <h2 className="font-serif text-lg font-semibold">Decision</h2>
          <Decision run={run} />
        </section>
        <div>
          {run.started_at !== null && (
            <>
              <Section title="Scores and outcomes" description="Outcomes count items.">
                <OutcomeTable review={review} />
              </Section>
              <Section title="Flagged items" description="A flag asks for a look. It changes no score.">
                <FlaggedItems review={review} />
              </Section>
              <Section
                title="Payload audit"
                description="Counted in each request as it was sent to the model, with the earlier turns that it repeats."
              >
                <PayloadTable payload={review.payload} />
              </Section>
            </>
          )}
          <PrivateCheckSection run={run} check={check} />
          <Section title="Other attempts">
            <AttemptList attempts={review.attempts} />
          </Section>
          {run.visibility !== "public" && (
            <Section title="Exposure">
              {exposure.runs.length > 0 ? (
                <ExposureTable rows={exposure.runs} />
              ) : (
                <p className="text-muted">
                  No other run of this organisation, or of this host and model, was sent secrets of these
                  problems.
                </p>
              )}
            </Section>
          )}
        </div>
      </div>
    </>
  );
}
