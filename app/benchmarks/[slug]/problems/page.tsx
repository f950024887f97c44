import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProblemFilter } from "@/components/problems/problem-filter";
import { ProblemRows } from "@/components/problems/problem-rows";
import { SplitHeader } from "@/components/problems/split-header";
import { Downloads } from "@/components/runs/downloads";
import { counted } from "@/components/runs/format-usage";
import { problemsPath } from "@/components/runs/paths";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { listProblems } from "@/lib/operations/problems/list-problems";
import { loadSplitPage, NotPublic, type SplitPageProps } from "./load-split-page";

const PAGE_SIZE = 50;

export const metadata: Metadata = { title: "Problems" };

export default async function ProblemsPage(props: SplitPageProps): Promise<ReactNode> {
  const { slug, query, view: list } = await loadSplitPage(props, listProblems);
  if (list === null) return <NotPublic slug={slug} />;
  const { q, tag } = query;
  const pages = Math.max(1, Math.ceil(list.problems.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(query.page)) || 1));
  const pageLink = (to: number, label: string): ReactNode =>
    to >= 1 &&
    to <= pages && <ButtonLink href={problemsPath(list, { q, tag, page: to })}>{label}</ButtonLink>;

  return (
    <>
      <SplitHeader
        heading={list}
        view="problems"
        title="Problems"
        description={`${q || tag ? `${list.problems.length} of ` : ""}${counted(list.total, "problem")}. Open one to read it with its figures and rubric.`}
        downloads={<Downloads path={`/benchmarks/${slug}/problems`} query={{ split: list.split, q, tag }} />}
      />
      <ProblemFilter list={list} q={q} tag={tag} />
      {list.problems.length === 0 ? (
        <EmptyState
          title="No problem matches"
          actions={<ButtonLink href={problemsPath(list)}>Show all problems</ButtonLink>}
        >
          Try fewer words, or another topic.
        </EmptyState>
      ) : (
        <ProblemRows
          heading={list}
          problems={list.problems.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        />
      )}
      {pages > 1 && (
        <nav aria-label="Pages" className="mt-3 flex items-center gap-3 text-muted">
          {pageLink(page - 1, "Previous")} Page {page} of {pages} {pageLink(page + 1, "Next")}
        </nav>
      )}
    </>
  );
}
