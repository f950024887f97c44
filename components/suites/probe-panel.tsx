import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { Section } from "@/components/ui/section";
import type { ProbeCounts } from "@/lib/core/suites/probe";

const COUNTS = [
  {
    field: "new_answers",
    label: "New answers",
    meaning: "It solved the item with its data changed.",
    worrying: false,
  },
  {
    field: "stale_answers",
    label: "Stale answers",
    meaning: "It gave the original's answer to the changed item.",
    worrying: true,
  },
  {
    field: "recalls",
    label: "Recalls",
    meaning: "It gave the original's answer from the item's name alone.",
    worrying: true,
  },
] as const;

export function ProbePanel({ probe }: { probe: ProbeCounts }): ReactNode {
  return (
    <Section
      id="probe"
      title="Temporal probe"
      description="Stale answers and recalls can show memorisation. They cannot show its absence: a model may have seen a problem and still work it afresh."
    >
      <dl className="panel grid max-sm:divide-y sm:grid-cols-3 sm:divide-x">
        {COUNTS.map(({ field, label, meaning, worrying }) => (
          <div key={field} className="px-4 py-3">
            <dt className="eyebrow">{label}</dt>
            <dd>
              <span
                className={`font-serif text-2xl font-semibold lining-nums ${worrying && probe[field] > 0 ? "text-warn" : ""}`}
              >
                {probe[field]}
              </span>{" "}
              <span className="text-muted">of {probe.items}</span>
            </dd>
            <dd className="text-xs text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-xs text-muted">
        The probe counts towards no score. A choice can be guessed, so one match proves little.
        {probe.unanswered > 0 && ` ${counted(probe.unanswered, "call")} got no answer.`}
      </p>
    </Section>
  );
}
