import type { ReactNode } from "react";
import { KIND_WORDS } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { BenchmarkSummary } from "@/lib/operations/benchmarks/list-benchmarks";
import { VisibilityBadge } from "./visibility-badge";

interface Props {
  benchmarks: BenchmarkSummary[];
  defaultSlug: string | undefined;
}

export function BenchmarkList({ benchmarks, defaultSlug }: Props): ReactNode {
  return (
    <ul aria-label="Benchmarks" className="panel divide-y">
      {benchmarks.map(({ slug, title, kind, example, has_judge, splits }) => (
        <li key={slug} className="grid grid-cols-1 gap-x-9 gap-y-2 p-3 lg:grid-cols-[17rem_1fr]">
          <div>
            <Link href={`/admin/benchmarks/${slug}`} className="link font-medium">
              {title}
            </Link>
            <div className="mt-0.5 flex flex-wrap items-baseline gap-1.5">
              <code className="min-w-0 text-muted">{slug}</code>
              {slug === defaultSlug && <Badge tone="accent">Default board</Badge>}
              {example && <Badge>Model-written</Badge>}
              {!has_judge && splits.some(({ needs_judge }) => needs_judge) && (
                <Badge tone="warn">No judge</Badge>
              )}
            </div>
          </div>
          <ul className="space-y-1">
            {splits.map((split) => (
              <li key={split.name} className="flex flex-wrap items-baseline gap-x-2">
                <span className="min-w-14">{split.name}</span>
                <span className="w-18">
                  <VisibilityBadge visibility={split.visibility} />
                </span>
                <span className="text-muted">
                  {counted(split.problems, KIND_WORDS[kind].problem)}, version {split.version}
                </span>
                {!split.open && <Badge>Closed</Badge>}
                {!split.has_rubrics && <Badge tone="warn">No {KIND_WORDS[kind].key}s</Badge>}
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
