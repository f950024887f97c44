import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery } from "@/app/_web/read-query";
import { RunFrame, titled, type RunPageProps } from "@/app/runs/[id]/run-frame";
import { ProblemScores } from "@/components/runs/problem-scores";
import { Downloads } from "@/components/ui/downloads";
import { choosePage, Paging } from "@/components/ui/paging";
import { Section } from "@/components/ui/section";
import { listProblemScores } from "@/lib/operations/results/list-problem-scores";

const PAGE_SIZE = 120;

export const generateMetadata = titled("Answers");

export default async function AnswersPage({ params, searchParams }: RunPageProps): Promise<ReactNode> {
  const { id } = await params;
  const scores = await loadPage((ctx) => listProblemScores(ctx, id));
  const shown = choosePage(scores.problems.length, PAGE_SIZE, (await readQuery(searchParams)).page);
  return (
    <RunFrame id={id} view="answers" downloads={<Downloads path={`/runs/${id}/problems`} />}>
      <Section
        title="Points by problem"
        description={
          scores.run.status === "completed"
            ? "Open a cell to read each answer beside its answer key and verdict."
            : "Points appear here once the run is complete. Open a cell to read what has been answered and judged so far."
        }
        actions={
          <Downloads label="Answers and verdicts" path={`/runs/${id}/items`} query={{ all: "true" }} />
        }
      >
        <ProblemScores {...scores} problems={shown.of(scores.problems)} />
        <Paging {...shown} pathOf={(page) => `/runs/${id}/answers?page=${page}`} />
      </Section>
    </RunFrame>
  );
}
