import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { signInPath } from "@/app/_web/return-path";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { loadSubmission, type Submission } from "./_parts/load-submission";
import { SubmissionForm } from "./_parts/submission-form";

export const metadata: Metadata = { title: "Submit a run" };

function Path({ submission, query }: { submission: Submission | null; query: URLSearchParams }): ReactNode {
  if (submission === null) {
    const actions = (
      <>
        <ButtonLink href="/sign-up?next=/submit" variant="primary">
          Create an account
        </ButtonLink>
        <ButtonLink href={signInPath(query.size > 0 ? `/submit?${query}` : "/submit")}>I have one</ButtonLink>
      </>
    );
    return (
      <EmptyState title="You need an account, a URL and a key" actions={actions}>
        Register your model&rsquo;s endpoint, check it, choose what to run and see what it will cost. A
        maintainer admits the run and publishes its result.
      </EmptyState>
    );
  }
  const { choices, endpoints, retrievers, targets, maintainer } = submission;
  // A benchmark with a fixed generator needs no endpoint, but is seldom what somebody with none came for.
  const asked = query.has("target") || query.get("benchmark") === choices?.target.benchmark;
  if (choices && (asked || endpoints.length + retrievers.length > 0))
    return <SubmissionForm {...submission} choices={choices} />;
  if (endpoints.length === 0) {
    const register = (
      <>
        <ButtonLink href="/endpoints/new?next=/submit" variant="primary">
          Register an endpoint
        </ButtonLink>
        {choices && <ButtonLink href={`/submit?${choices.query}`}>Submit a retrieval run instead</ButtonLink>}
      </>
    );
    return (
      <EmptyState title="First, an endpoint" actions={register}>
        Say where your model answers, and you come back here to check it and choose its cells.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title="No split takes runs yet"
      actions={maintainer && <ButtonLink href="/admin/benchmarks">Set up a benchmark</ButtonLink>}
    >
      <p>A maintainer must import a benchmark, give it a judge and open a split.</p>
      {targets.map(({ value, label, hint }) => (
        <p key={value}>
          {label}: {hint}
        </p>
      ))}
    </EmptyState>
  );
}

export default async function SubmitPage(props: {
  searchParams: Promise<Record<string, string | string[]>>;
}): Promise<ReactNode> {
  const query = new URLSearchParams(
    Object.entries(await props.searchParams).flatMap(([name, values]) =>
      [values].flat().map((value) => [name, value]),
    ),
  );
  const submission = await loadPage((ctx) =>
    ctx.actor.kind === "visitor" ? null : loadSubmission(ctx, query),
  );
  return (
    <>
      <PageHeader
        title="Submit a run"
        description="Argusboard calls your endpoint, has each answer graded against its rubric, and ranks the result."
      />
      <Path submission={submission} query={query} />
    </>
  );
}
