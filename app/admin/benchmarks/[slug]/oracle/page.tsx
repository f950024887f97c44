import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { loadSplitPage, type SplitPageProps } from "@/app/admin/benchmarks/[slug]/load-split-page";
import { BenchmarkHeader, hasOracle } from "@/components/admin/benchmark-header";
import { pageOf } from "@/components/admin/page-of";
import { problemPath } from "@/components/paths";
import { DefinitionList } from "@/components/ui/definition-list";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { listOracleResults } from "@/lib/operations/benchmarks/list-oracle-results";
import { ResultEditor } from "./result-editor";

export const metadata: Metadata = { title: "Oracle results" };

const PAGE_SIZE = 15;
const STATES = ["missing", "doubtful", "written", "sound"] as const;

export default async function OraclePage(
  props: SplitPageProps<{ show?: string; page?: string }>,
): Promise<ReactNode> {
  const { show, page } = await props.searchParams;
  const { settings, split, here, splitTabs } = await loadSplitPage("oracle", props);
  if (!hasOracle(settings)) notFound();
  const { slug } = settings;
  const { results, has_rubrics, questions_version } = await loadPage((ctx) =>
    listOracleResults(ctx, slug, split),
  );
  const all = show === "all";
  // A result keeps its place once it is written, so that the list does not shift under whoever works down it.
  const listed = all ? results : results.filter(({ doubt, written }) => doubt !== null || written !== null);
  const { rows, links } = pageOf(listed, PAGE_SIZE, page, all ? `${here}&show=all` : here);
  const views = [
    { href: here, label: "To check", current: !all },
    { href: `${here}&show=all`, label: "All", current: all },
  ];
  return (
    <>
      <BenchmarkHeader benchmark={settings} current="Oracle results" />
      <Section
        title="Oracle results"
        description="An oracle turn opens with the correct result of the subquestion before. It is taken from the rubric, which may hold it only in a figure. A problem’s last result is never sent."
      >
        <div className="mb-4 flex flex-wrap items-end gap-x-3 gap-y-3">
          <Tabs label="Split" look="segmented" tabs={splitTabs} />
          <Tabs label="Results shown" look="segmented" tabs={views} className="sm:mr-auto" />
          <DefinitionList
            layout="strip"
            items={STATES.map((term) => ({
              term,
              value: results.filter(({ state }) => state === term).length,
            }))}
          />
        </div>
        {listed.length === 0 && (
          <EmptyState title={has_rubrics ? "Nothing to check" : "This split has no rubrics"}>
            {has_rubrics
              ? "No result that would be sent is missing or doubtful."
              : "Upload them, then come back."}
          </EmptyState>
        )}
        <ul className="space-y-3 empty:hidden">
          {rows.map((result) => (
            <ResultEditor
              key={`${split} ${result.sub_id}`}
              result={result}
              problemHref={problemPath({ benchmark: slug, split }, result.problem_id)}
              hidden={{ slug, split, questions_version: String(questions_version) }}
            />
          ))}
        </ul>
        {links}
      </Section>
    </>
  );
}
