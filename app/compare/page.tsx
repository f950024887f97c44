import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery, type SearchParams } from "@/app/_web/read-query";
import { boardPath, cellQuery, comparePath } from "@/components/paths";
import { CellPicker } from "@/components/runs/cell-picker";
import { ComparisonVerdict, sideNames, verdictInWords } from "@/components/runs/comparison-verdict";
import { RivalPicker } from "@/components/runs/rival-picker";
import { TopicDifferences } from "@/components/runs/topic-differences";
import { Simulated } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Downloads } from "@/components/ui/downloads";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { PageHeader } from "@/components/ui/page-header";
import { isArgusError } from "@/lib/core/argus-error";
import { listRivals } from "@/lib/operations/results/list-rivals";
import { compareRuns, type Comparison } from "@/lib/operations/comparisons/compare-runs";

interface Props {
  searchParams: SearchParams;
}

interface Outcome {
  /** Missing where the two exist but cannot be compared in that cell, or not yet, which the page explains. */
  comparison?: Comparison;
  pending?: boolean;
}

const loadComparison = cache((a?: string, b?: string, mode?: string, protocol?: string) =>
  loadPage(async (ctx): Promise<Outcome> => {
    if (a === undefined || b === undefined || a === b) return {};
    try {
      return { comparison: await compareRuns(ctx, { a, b, mode, protocol }) };
    } catch (error) {
      if (!isArgusError(error) || !["invalid", "conflict", "unavailable"].includes(error.code)) throw error;
      return { pending: error.code === "unavailable" };
    }
  }),
);

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const { a, b, mode, protocol } = await readQuery(searchParams);
  const { comparison } = await loadComparison(a, b, mode, protocol);
  if (comparison === undefined) return { title: "Compare" };
  const names = sideNames(comparison);
  const verdict = verdictInWords(comparison);
  const retracted = [comparison.a, comparison.b].some(({ run }) => run.review === "retracted");
  const title = `${names.a} against ${names.b}${comparison.simulated ? " (simulated)" : ""}`;
  const description = retracted
    ? "One of these results was retracted."
    : `${verdict.title}. ${verdict.reason}`;
  return { title, description, openGraph: { title, description, siteName: "Argusboard" } };
}

function Unpaired({
  a,
  b,
  choices,
  inCell,
}: {
  a?: string;
  b?: string;
  choices: number;
  inCell: boolean;
}): ReactNode {
  if (a !== undefined && b !== undefined && a !== b) {
    return (
      <EmptyState
        title="These two cannot be compared"
        actions={inCell && <ButtonLink href={comparePath(a, b)}>Try another cell</ButtonLink>}
      >
        Both runs must be complete, and must have been asked the same questions and graded alike
        {inCell && ", in the input mode and protocol that this address names"}.
      </EmptyState>
    );
  }
  if (choices < 2) {
    return (
      <EmptyState
        title="Nothing to compare yet"
        actions={<ButtonLink href="/submit">Submit a run</ButtonLink>}
      >
        A comparison takes two scored runs on the same questions and grading.
      </EmptyState>
    );
  }
  return (
    <EmptyState title={a === undefined && b === undefined ? "Choose two runs" : "Choose a second run"}>
      You will see whether the gap between them is real, and the topics that it comes from.
    </EmptyState>
  );
}

export default async function ComparePage({ searchParams }: Props): Promise<ReactNode> {
  const { a, b, mode, protocol } = await readQuery(searchParams);
  const { comparison, pending } = await loadComparison(a, b, mode, protocol);
  const rivals = await loadPage((ctx) => listRivals(ctx, a ?? b));
  const { run } = comparison?.a ?? {};
  return (
    <>
      <PageHeader
        eyebrow={
          run && (
            <Link href={boardPath(run, comparison)}>
              {run.benchmark_title} / {run.split}
            </Link>
          )
        }
        title="Compare two runs"
        badges={comparison?.simulated && <Simulated />}
        actions={comparison && <Downloads path="/compare" query={{ a, b, ...cellQuery(comparison) }} />}
      />
      <div className="mb-5 space-y-3 empty:hidden">
        {rivals.length > 1 && <RivalPicker rivals={rivals} chosen={{ a, b }} kept={{ mode, protocol }} />}
        {comparison && (
          <CellPicker
            cells={comparison.cells}
            current={{ mode: comparison.mode, protocol: comparison.protocol }}
            pathOf={(cell) => comparePath(comparison.a.run.id, b, cell)}
          />
        )}
      </div>
      {pending && (
        <EmptyState title="The comparison is being worked out">
          <LiveRefresh seconds={2} />
          The site&apos;s workers are busy or stopped. It will appear here when they reach it.
        </EmptyState>
      )}
      {comparison && (
        <>
          <ComparisonVerdict comparison={comparison} />
          <TopicDifferences comparison={comparison} />
        </>
      )}
      {!comparison && !pending && (
        <Unpaired a={a} b={b} choices={rivals.length} inCell={Boolean(mode ?? protocol)} />
      )}
    </>
  );
}
