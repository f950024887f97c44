import type { ReactNode } from "react";
import { counted, formatBytes, formatCount } from "@/components/format/quantities";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { Status } from "@/lib/operations/status/status-view";

function Troubles({ status }: { status: Status }): ReactNode {
  const alive = status.workers.filter((worker) => worker.alive);
  const troubles = [
    alive.length === 0 && (
      <Notice key="workers" tone="bad" title="No worker is running">
        Runs wait and boards are not ranked, but nothing is lost. Start one with{" "}
        <code>argusboard worker</code>, or read the log of the one that stopped.
      </Notice>
    ),
    !status.queue.ok && (
      <Notice key="queue" tone="bad" title="The queue does not answer">
        Check {status.queue.backend === "redis" ? "Redis" : "the database's load"}. Runs go on by themselves
        once it is back, even if its jobs were lost.
      </Notice>
    ),
    status.unreadable_keys > 0 && (
      <Notice key="keys" tone="bad" title={`${counted(status.unreadable_keys, "stored key")} cannot be read`}>
        The site has another <code>ARGUS_SECRET</code> than when they were stored. Put that one back, or have
        their owners enter them again.
      </Notice>
    ),
    alive.some(({ release }) => release !== status.release) && (
      <Notice key="release" tone="warn" title="A worker runs another release">
        This page comes from {status.release}. Finish the upgrade on every host.
      </Notice>
    ),
  ].filter(Boolean);
  if (troubles.length > 0) return troubles;
  return (
    <Notice tone="good">
      The database and the queue answer, with {counted(alive.length, "worker")} running.
    </Notice>
  );
}

function Waiting({ count = 0 }: { count?: number }): ReactNode {
  return count === 0 ? "0" : <Link href="/admin">{formatCount(count)}</Link>;
}

export function StatusSummary({ status }: { status: Status }): ReactNode {
  const { queued = 0, running = 0, paused, awaiting_admission: awaiting } = status.runs;
  const backup = status.last_backup_at;
  return (
    <div className="space-y-3">
      <Troubles status={status} />
      <div className="panel p-4">
        <DefinitionList
          layout="strip"
          items={[
            { term: "Runs under way", value: <Waiting count={queued + running} /> },
            { term: "Paused", value: <Waiting count={paused} /> },
            { term: "Awaiting admission", value: <Waiting count={awaiting} /> },
            { term: "Release", value: status.release },
            { term: "Database", value: formatBytes(status.database.bytes) },
            { term: "Queue", value: status.queue.backend === "redis" ? "Redis" : "In the database" },
            {
              term: "Last backup",
              value: backup ? (
                <Time value={backup} withTime />
              ) : (
                <>
                  None: run <code>argusboard backup</code>
                </>
              ),
            },
          ]}
        />
      </div>
    </div>
  );
}
