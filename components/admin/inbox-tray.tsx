import type { ReactNode } from "react";
import { counted, formatCount } from "@/components/format/quantities";
import { Badge, Simulated } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { anyReveals } from "@/lib/core/reveals-answer-key";
import type { InboxRun, Tray } from "@/lib/operations/moderation/get-inbox";
import { VisibilityBadge } from "./visibility-badge";

function InboxRow({ run }: { run: InboxRun }): ReactNode {
  const asksForGold = run.status === "awaiting_admission" && run.visibility !== "public" && anyReveals(run);
  return (
    <li className="grid gap-x-6 gap-y-1 px-3 py-2.5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)_11rem] md:items-baseline">
      <div>
        <div className="flex flex-wrap items-baseline gap-x-2 gap-y-1">
          <Link href={`/admin/runs/${run.id}`} className="link min-w-0 font-medium">
            {run.name}
          </Link>
          <span className="min-w-0 text-muted">{run.organization}</span>
          {run.simulated && <Simulated />}
          {run.exposed && <Badge tone="warn">Exposed</Badge>}
          {asksForGold && <Badge tone="warn">Asks for gold results</Badge>}
          {run.mostly_blank && <Badge tone="bad">Mostly empty or refused</Badge>}
        </div>
        {run.pause && <p className="mt-0.5 text-xs text-muted">{run.pause.message}</p>}
      </div>
      <div className="flex flex-wrap items-baseline gap-x-2">
        <span className="min-w-0">
          {run.benchmark_title}, {run.split}
        </span>
        <VisibilityBadge visibility={run.visibility} />
        <span className="text-muted">{counted(run.modes.length * run.protocols.length, "cell")}</span>
      </div>
      <div className="text-xs text-muted md:text-right">
        since <Time value={run.waiting_since} withTime />
      </div>
    </li>
  );
}

interface Props {
  title: string;
  description: string;
  tray: Tray;
}

export function InboxTray({ title, description, tray: { total, runs } }: Props): ReactNode {
  if (total === 0) return null;
  return (
    <Section
      title={
        <>
          {title} <span className="ml-1 font-sans text-sm font-normal text-muted">{formatCount(total)}</span>
        </>
      }
      description={description}
    >
      <ul aria-label={title} className="panel divide-y">
        {runs.map((run) => (
          <InboxRow key={run.id} run={run} />
        ))}
      </ul>
      {total > runs.length && <p className="mt-2 text-xs text-muted">The oldest {runs.length} are shown.</p>}
    </Section>
  );
}
