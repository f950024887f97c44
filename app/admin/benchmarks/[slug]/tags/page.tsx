import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { loadSplitPage, type SplitPageProps } from "@/app/admin/benchmarks/[slug]/load-split-page";
import { BenchmarkHeader } from "@/components/admin/benchmark-header";
import { pageOf } from "@/components/admin/page-of";
import { KIND_WORDS } from "@/components/format/kind-words";
import { Section } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { listSplitTags } from "@/lib/operations/benchmarks/list-split-tags";
import { listTags } from "@/lib/operations/benchmarks/list-tags";
import { AssignmentForm } from "./assignment-form";
import { NamesForm } from "./names-form";

export const metadata: Metadata = { title: "Tags" };

const PAGE_SIZE = 20;

export default async function TagsPage(props: SplitPageProps<{ page?: string }>): Promise<ReactNode> {
  const { settings, split, here, splitTabs } = await loadSplitPage("tags", props);
  const { slug } = settings;
  const words = KIND_WORDS[settings.kind];
  const { tags } = await loadPage((ctx) => listTags(ctx, slug));
  const { problems } = await loadPage((ctx) => listSplitTags(ctx, slug, split));
  const { rows, links } = pageOf(problems, PAGE_SIZE, (await props.searchParams).page, here);
  const names = new Map(tags.map(({ tag, name }) => [tag, name]));
  return (
    <>
      <BenchmarkHeader benchmark={settings} current="Tags" />
      <Section
        title="Topic names"
        description="Breakdowns by topic show the name in place of the pack’s code. Names and tags change no score and make no new version."
      >
        <NamesForm slug={slug} tags={tags} part={words.part} />
      </Section>
      <Section
        title={`Tags by ${words.problem}`}
        description={`Separate a ${words.part}’s tags with commas. Later imports leave alone the ones that you change.`}
        actions={<Tabs label="Split" look="segmented" tabs={splitTabs} />}
      >
        <ul aria-label="Problems" className="panel divide-y">
          {rows.map((problem) => (
            <AssignmentForm key={`${split} ${problem.problem_id}`} {...{ slug, split, problem, names }} />
          ))}
        </ul>
        {links}
      </Section>
    </>
  );
}
