import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { runPath } from "@/components/paths";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { Attempt, Attempts } from "@/lib/operations/results/analysis-view";
import { RunStanding } from "./run-badges";

const UNFOLDED = 5;

function Rows({ attempts }: { attempts: Attempt[] }): ReactNode {
  return (
    <ol className="divide-y">
      {attempts.map((attempt) => (
        <li key={attempt.number} className="flex flex-wrap items-center gap-x-3 gap-y-0.5 px-3 py-1.5">
          <span className="w-5 text-right text-muted">{attempt.number}</span>
          <span className="min-w-0 flex-1 basis-32">
            {attempt.run ? (
              <Link href={runPath(attempt.run)}>{attempt.name}</Link>
            ) : (
              <span className="text-muted">Not published</span>
            )}{" "}
            {attempt.same_model && <Badge>Same model</Badge>}
          </span>
          <RunStanding run={attempt} />
          <span className="text-xs text-muted">
            <Time value={attempt.created_at} />
          </span>
        </li>
      ))}
    </ol>
  );
}

export function AttemptList({ attempts: { number, total, earlier } }: { attempts: Attempts }): ReactNode {
  const folded = earlier.slice(UNFOLDED);
  return (
    <Section
      title="Earlier attempts"
      description={
        total === 1
          ? "None: this is its organisation's only submission to this split."
          : `This is number ${number} of its organisation's ${total} submissions to this split, published or not.`
      }
    >
      {earlier.length > 0 && (
        <div className="panel">
          <Rows attempts={earlier.slice(0, UNFOLDED)} />
          {folded.length > 0 && (
            <details className="border-t">
              <summary className="px-3 py-1.5 text-muted">
                {counted(folded.length, "attempt")} before these
              </summary>
              <Rows attempts={folded} />
            </details>
          )}
        </div>
      )}
    </Section>
  );
}
