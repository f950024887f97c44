import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readQuery } from "@/app/_web/read-query";
import {
  loadSplitPage,
  NotPublic,
  type SplitPageProps,
} from "@/app/benchmarks/[slug]/problems/load-split-page";
import { counted } from "@/components/format/quantities";
import { formatMarks } from "@/components/format/scores";
import { problemPath } from "@/components/paths";
import { ProblemSheet } from "@/components/problems/problem-sheet";
import { SplitHeader } from "@/components/problems/split-header";
import { EvidencePanel } from "@/components/retrieval/evidence-panel";
import { Neighbours } from "@/components/runs/neighbours";
import { Downloads } from "@/components/ui/downloads";
import { getProblem } from "@/lib/operations/problems/get-problem";

export async function generateMetadata({ searchParams }: SplitPageProps): Promise<Metadata> {
  return { title: `Problem ${(await readQuery(searchParams)).problem ?? ""}` };
}

export default async function ProblemPage(props: SplitPageProps): Promise<ReactNode> {
  const { slug, view: problem } = await loadSplitPage(props, getProblem);
  if (problem === null) return <NotPublic slug={slug} />;
  return (
    <>
      <SplitHeader
        heading={problem}
        view="problems"
        title={problem.id}
        description={
          problem.evidence
            ? "An answer scores if it states every gold atom, and nothing else."
            : `${counted(problem.subquestions.length, "subquestion")}, marked out of ${formatMarks(problem.marks)}.`
        }
        actions={
          <Neighbours
            previous={problem.previous}
            next={problem.next}
            pathOf={(id) => problemPath(problem, id)}
          />
        }
        downloads={
          <Downloads
            path={`/benchmarks/${slug}/problem`}
            query={{ split: problem.split, problem: problem.id }}
          />
        }
      />
      <ProblemSheet problem={problem} />
      <EvidencePanel evidence={problem.evidence} />
    </>
  );
}
