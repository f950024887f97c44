import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";

const PAGES = [
  { path: "", label: "Settings" },
  { path: "/oracle", label: "Oracle results" },
  { path: "/tags", label: "Tags" },
  { path: "/judge", label: "Judge" },
] as const;

interface Props {
  benchmark: { slug: string; title: string; example?: boolean };
  current: (typeof PAGES)[number]["label"];
}

/** The top of each of a benchmark's admin pages. */
export function BenchmarkHeader({ benchmark: { slug, title, example }, current }: Props): ReactNode {
  const tabs = PAGES.map(({ path, label }) => ({
    href: `/admin/benchmarks/${slug}${path}`,
    label,
    current: label === current,
  }));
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
