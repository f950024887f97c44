import type { ReactNode } from "react";
import { counted, formatCount, formatDollars, formatDuration } from "@/components/format/quantities";
import { DefinitionList } from "@/components/ui/definition-list";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { Progress, RunView } from "@/lib/operations/runs/run-view";
import { CellTable } from "./cell-table";

function timeLeft({ status, progress }: RunView): string | null {
  if (status !== "queued" && status !== "running") return null;
  return progress.seconds_left === null
    ? "Not known yet"
    : `About ${formatDuration(Math.max(1, progress.seconds_left))}`;
}

function queuePlace({ status, progress: { queue_position: place } }: RunView): string | null {
  if (place === null) return null;
  return status === "awaiting_admission" ? `No. ${place} for admission` : `No. ${place} at this endpoint`;
}

function CellProgress({ answered, done, total }: Progress["cells"][number]): ReactNode {
  return (
    <>
      <div aria-hidden className="relative mt-1 h-1.5 overflow-hidden rounded-full bg-line">
        {[answered, done].map((count, layer) => (
          <div
            key={layer}
            className={`absolute inset-y-0 transition-[width] duration-500 ${layer === 0 ? "bg-accent/35" : "bg-accent"}`}
            style={{ width: `${(100 * count) / total}%` }}
          />
        ))}
      </div>
      <p className="mt-1 flex flex-wrap justify-between gap-x-3 text-xs">
        <span>
          {formatCount(done)} of {formatCount(total)} <span className="max-sm:sr-only">scored</span>
        </span>
        {answered > done && <span className="text-muted">{formatCount(answered - done)} to judge</span>}
      </p>
    </>
  );
}

export function RunProgress({ run }: { run: RunView }): ReactNode {
  const { progress, status } = run;
  const tone = status === "paused" ? "warn" : status === "cancelled" ? "neutral" : "accent";
  const shared = progress.judge_shared_with;
  return (
    <Section
      title="Progress"
      description="An item is one question or subquestion in one cell. The run has a score only once every item has one."
    >
      <div className="panel mb-3 space-y-4 p-4">
        {run.retriever && run.retriever.ranked < run.retriever.questions && (
          <div>
            <p className="mb-1 text-muted">
              The model is called once {run.retriever.name} has ranked documents for every question.
            </p>
            <ProgressBar
              label="Questions ranked"
              done={run.retriever.ranked}
              total={run.retriever.questions}
              tone={tone}
            />
          </div>
        )}
        <ProgressBar label="Items scored" done={progress.done} total={progress.total} tone={tone} />
        <DefinitionList
          layout="strip"
          items={[
            { term: "Time left", value: timeLeft(run) },
            { term: "Queue", value: queuePlace(run) },
            { term: "Judge", value: shared > 0 ? `Takes turns with ${counted(shared, "other run")}` : null },
            { term: "Retries", value: formatCount(run.retries) },
            { term: "Started", value: run.started_at && <Time value={run.started_at} withTime /> },
            {
              term: "Deadline for answers",
              value:
                status !== "cancelled" && run.deadline_at ? <Time value={run.deadline_at} withTime /> : null,
            },
            { term: "Spending cap", value: run.spending_cap && formatDollars(run.spending_cap) },
          ]}
        />
      </div>
      <CellTable label="Progress by cell" cells={progress.cells}>
        {(cell) => <CellProgress {...cell} />}
      </CellTable>
    </Section>
  );
}
