import type { ReactNode } from "react";
import { Badge, Simulated, type Tone } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { Decision } from "@/lib/operations/moderation/list-decisions";

const LOOKS: Record<Decision["decision"], [label: string, tone: Tone]> = {
  "run.admit": ["Admitted", "neutral"],
  "run.publish": ["Published", "good"],
  "run.reject": ["Rejected", "warn"],
  "run.retract": ["Retracted", "bad"],
  "organization.verify": ["Verified", "good"],
  "organization.unverify": ["Unverified", "warn"],
  "organization.suspend": ["Suspended", "bad"],
  "organization.reinstate": ["Reinstated", "neutral"],
};

function Subject({ run, name, organization, benchmark_title, split, oracle_granted }: Decision): ReactNode {
  if (split === null) return organization;
  return (
    <>
      {run === null ? "An unpublished run" : <Link href={`/runs/${run}`}>{name}</Link>}{" "}
      <span className="text-muted">
        from {organization ?? "an organisation with no entry"}, on {benchmark_title} ({split})
        {oracle_granted && ", with the oracle granted"}
      </span>
    </>
  );
}

export function DecisionList({ decisions }: { decisions: Decision[] }): ReactNode {
  return (
    <ol aria-label="Decisions" className="panel divide-y">
      {decisions.map((decision, at) => {
        const [label, tone] = LOOKS[decision.decision];
        return (
          <li
            key={at}
            className="grid grid-cols-2 items-baseline gap-x-5 gap-y-1 px-3 py-2.5 sm:grid-cols-[5.5rem_minmax(0,1fr)_auto]"
          >
            <span>
              <Badge tone={tone}>{label}</Badge>
            </span>
            <div className="max-sm:order-last max-sm:col-span-2">
              <Subject {...decision} /> {decision.simulated && <Simulated />}
              {decision.reason && (
                <p className="mt-1 max-w-3xl border-l-2 pl-3 whitespace-pre-line">{decision.reason}</p>
              )}
            </div>
            <span className="text-right text-xs text-muted">
              <Time value={decision.at} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
