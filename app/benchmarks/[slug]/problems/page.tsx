import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KIND_WORDS } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { problemsPath } from "@/components/paths";
import { ProblemFilter } from "@/components/problems/problem-filter";
import { ProblemRows } from "@/components/problems/problem-rows";
import { SplitHeader } from "@/components/problems/split-header";
import { ButtonLink } from "@/components/ui/button";
import { Downloads } from "@/components/ui/downloads";
import { EmptyState } from "@/components/ui/empty-state";
import { choosePage, Paging } from "@/components/ui/paging";
import { listProblems } from "@/lib/operations/problems/list-problems";
import { loadSplitPage, NotPublic, type SplitPageProps } from "./load-split-page";

const PAGE_SIZE = 50;

export const metadata: Metadata = { title: "Problems" };

export default async function ProblemsPage(props: SplitPageProps): Promise<ReactNode> {
  const { slug, kind, query, view: list } = await loadSplitPage(props, listProblems);
  if (list === null) return <NotPublic slug={slug} />;
  const { q, tag } = query;
  const words = KIND_WORDS[kind];
  const shown = choosePage(list.problems.length, PAGE_SIZE, query.page);

  return (
    <>
      <SplitHeader
        heading={list}
        view="problems"
        title="Problems"
        description={`${q || tag ? `${list.problems.length} of ` : ""}${counted(list.total, words.problem)}. Open one to read it with its ${words.key}.`}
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
        <ProblemRows kind={kind} heading={list} problems={shown.of(list.problems)} />
      )}
      <Paging {...shown} pathOf={(page) => problemsPath(list, { q, tag, page })} />
    </>
  );
}
