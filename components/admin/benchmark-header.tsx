import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { kindOf } from "@/lib/core/kinds";
import type { KindId } from "@/lib/core/kinds/kind";

const PAGES = [
  { path: "", label: "Settings" },
  { path: "/oracle", label: "Oracle results" },
  { path: "/tags", label: "Tags" },
  { path: "/judge", label: "Judge" },
] as const;

interface Props {
  benchmark: { slug: string; title: string; kind: KindId; example: boolean };
  current: (typeof PAGES)[number]["label"];
}

export function hasOracle(benchmark: { kind: KindId }): boolean {
  return kindOf(benchmark).protocols.includes("oracle_scaffolded");
}

/** The top of each of a benchmark's admin pages. */
export function BenchmarkHeader({ benchmark: { slug, title, kind, example }, current }: Props): ReactNode {
  const tabs = PAGES.filter(({ path }) => path !== "/oracle" || hasOracle({ kind })).map(
    ({ path, label }) => ({
      href: `/admin/benchmarks/${slug}${path}`,
      label,
      current: label === current,
    }),
  );
  return (
    <>
      <PageHeader
        title={title}
        badges={example && <Badge>Model-written</Badge>}
        actions={
          <>
            <ButtonLink href={`/benchmarks/${slug}`}>Board</ButtonLink>
            <ButtonLink href={`/benchmarks/${slug}/problems`}>Problems</ButtonLink>
            <ButtonLink href={`/admin/benchmarks?benchmark=${slug}#upload`}>Upload a version</ButtonLink>
          </>
        }
      />
      <Tabs label="This benchmark" look="segmented" tabs={tabs} />
    </>
  );
}
