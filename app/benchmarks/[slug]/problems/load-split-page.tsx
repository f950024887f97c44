import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery, type Query, type SearchParams } from "@/app/_web/read-query";
import { DeadEnd } from "@/components/shell/dead-end";
import { ButtonLink } from "@/components/ui/button";
import { notFound } from "@/lib/core/argus-error";
import type { KindId } from "@/lib/core/kinds/kind";
import { listBenchmarks } from "@/lib/operations/benchmarks/list-benchmarks";
import type { Context } from "@/lib/operations/context";
import { seesContent } from "@/lib/operations/permissions";

export interface SplitPageProps {
  params: Promise<{ slug: string }>;
  searchParams: SearchParams;
}

/** `view` is null where the viewer knows of the benchmark, and it has no split whose problems they may see. */
export async function loadSplitPage<View>(
  { params, searchParams }: SplitPageProps,
  operation: (ctx: Context, slug: string, query: Query) => Promise<View>,
): Promise<{ slug: string; kind: KindId; query: Query; view: View | null }> {
  const { slug } = await params;
  const query = await readQuery(searchParams);
  return loadPage(async (ctx) => {
    const benchmark = (await listBenchmarks(ctx)).benchmarks.find((each) => each.slug === slug);
    if (benchmark === undefined) throw notFound("benchmark");
    const closed =
      query.split === undefined && benchmark.splits.every((split) => !seesContent(ctx.actor, split));
    return { slug, kind: benchmark.kind, query, view: closed ? null : await operation(ctx, slug, query) };
  });
}

export function NotPublic({ slug }: { slug: string }): ReactNode {
  return (
    <DeadEnd
      eyebrow="Held out"
      title="This benchmark has no public problems"
      actions={<ButtonLink href={`/benchmarks/${slug}`}>Go to its leaderboard</ButtonLink>}
    >
      Its questions and answer key are kept secret, so that no model can be trained on them. Its scores are
      public.
    </DeadEnd>
  );
}
