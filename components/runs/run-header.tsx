import type { ReactNode } from "react";
import { VISIBILITY_LABELS } from "@/components/format/labels";
import { boardPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import { SUBMITTER_LABELS } from "@/lib/core/submitter";
import type { RunSummary } from "@/lib/operations/runs/run-view";
import { RunBadges } from "./run-badges";

export function RunHeader({ run, actions }: { run: RunSummary; actions?: ReactNode }): ReactNode {
  return (
    <PageHeader
      eyebrow={
        <>
          <Link href={boardPath(run)}>
            {run.benchmark_title} / {run.split}
          </Link>{" "}
          · {VISIBILITY_LABELS[run.visibility]}
        </>
      }
      title={run.name}
      badges={<RunBadges run={run} />}
      description={
        <>
          Submitted by <bdi className="font-medium text-ink">{run.organization}</bdi> (
          {SUBMITTER_LABELS[run.submitted_by].toLowerCase()}) on <Time value={run.created_at} />
        </>
      }
      actions={actions}
    />
  );
}
