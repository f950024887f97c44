import type { ReactNode } from "react";
import { counted, formatDuration } from "@/components/format/quantities";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { RunView } from "@/lib/operations/runs/run-view";

type Pause = RunView["pauses"][number];

const PARTIES = {
  endpoint: "The vendor's side",
  judge: "The judge",
  reader: "The reader",
  retriever: "The retriever",
  generator: "The generator",
  platform: "This site",
};

function secondsOf({ started_at: start, ended_at: end }: Pause): number {
  return end === null ? 0 : (Date.parse(end) - Date.parse(start)) / 1000;
}

export function PauseHistory({ run }: { run: Pick<RunView, "pauses" | "retries"> }): ReactNode {
  const pauses = run.pauses.filter(({ ended_at }) => ended_at !== null);
  const total = pauses.reduce((sum, pause) => sum + secondsOf(pause), 0);
  const retried = run.retries === 0 ? "No call met a fault" : `${counted(run.retries, "call")} met a fault`;
  const paused =
    pauses.length === 0
      ? "the run never paused"
      : `the run paused ${counted(pauses.length, "time")}, for ${formatDuration(total)} in all`;
  return (
    <Section title="Retries and pauses" description={`${retried}, and ${paused}.`}>
      {pauses.length > 0 && (
        <ol className="panel divide-y">
          {pauses.map((pause, at) => (
            <li key={at} className="px-3 py-2">
              {" "}
              <p className="text-xs text-muted">
                <span className="font-medium text-ink">{PARTIES[pause.party]}</span> ·{" "}
                <Time value={pause.started_at} withTime /> · {formatDuration(secondsOf(pause))}
              </p>
              <p>{pause.message}</p>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
