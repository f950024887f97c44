import type { ReactNode } from "react";
import { counted, formatCount } from "@/components/format/quantities";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { Review } from "@/lib/operations/moderation/get-review";
import { RunBadges } from "@/components/runs/run-badges";

export function AttemptList({ attempts: { total, runs } }: Pick<Review, "attempts">): ReactNode {
  if (total === 0)
    return <p className="text-muted">This is the organisation’s only attempt on this split.</p>;
  return (
    <>
      <ul aria-label="Other attempts" className="panel divide-y">
        {runs.map((run) => (
          <li key={run.id} className="flex flex-wrap items-baseline gap-x-2 gap-y-1 px-3 py-2">
            <Link href={`/admin/runs/${run.id}`} className="link min-w-0">
              {run.name}
            </Link>
            <RunBadges run={run} />
            <span className="ml-auto text-xs text-muted">
              {counted(run.modes.length * run.protocols.length, "cell")},{" "}
              <Time value={run.created_at} withTime />
            </span>
          </li>
        ))}
      </ul>
      {total > runs.length && (
        <p className="mt-2 text-xs text-muted">
          The latest {runs.length} of {formatCount(total)}.
        </p>
      )}
    </>
  );
}
