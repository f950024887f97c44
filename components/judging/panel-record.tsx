import type { ReactNode } from "react";
import { counted, formatCount } from "@/components/format/quantities";
import { Badge, Simulated } from "@/components/ui/badge";
import { DefinitionList } from "@/components/ui/definition-list";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { formatPoints } from "@/lib/core/format-figures";
import type { PanelRecord } from "@/lib/operations/judging/get-report-card";
import { AgreementView, SOURCE_LABELS } from "./agreement-view";
import { ControlTable } from "./control-table";
import { SelfJudgingNotice } from "./self-judging-notice";

function Reading({ children }: { children: ReactNode }): ReactNode {
  return <span className="text-lg font-semibold">{children}</span>;
}

function Summary({ panel }: { panel: PanelRecord }): ReactNode {
  const rates = panel.controls.flatMap((each) => each.rates);
  const sum = (field: "passed" | "answers"): string =>
    formatCount(rates.reduce((total, rate) => total + rate[field], 0));
  const agreement = panel.calibrations[0]?.agreement;
  const { override_rate: rate } = panel.review;
  const readings = {
    "Controls passed": rates.length > 0 ? `${sum("passed")} of ${sum("answers")}` : "Not tested",
    "Same score as a person": agreement
      ? `${formatCount(agreement.exact)} of ${formatCount(agreement.n)}`
      : "Not calibrated",
    Overridden: rate === null ? "No verdicts yet" : `${formatPoints(rate)}%`,
    "Published runs": formatCount(panel.published_runs),
  };
  return (
    <div className="panel space-y-4 p-4">
      <div>
        {panel.judges.map(({ name, model, revision, vision }, at) => (
          <p key={at}>
            <span className="font-semibold">{name}</span>{" "}
            <span className="text-muted">
              <code>{model}</code>, revision {revision},{" "}
              {vision ? "sees figures" : "reads descriptions of figures"}
            </span>
          </p>
        ))}
        <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
          <span>
            Version <code>{panel.version}</code>, with judge prompt {panel.prompt_version}.
            {panel.judges.length > 1 && " The median of their scores counts."}
          </span>
          <Badge tone={panel.current ? "accent" : "neutral"}>
            {panel.current ? "Marks new runs" : "Replaced"}
          </Badge>
          {panel.simulated && <Simulated />}
        </p>
      </div>
      <DefinitionList
        layout="strip"
        items={Object.entries(readings).map(([term, value]) => ({ term, value: <Reading>{value}</Reading> }))}
      />
    </div>
  );
}

export function PanelRecordView({ panel }: { panel: PanelRecord }): ReactNode {
  const { answers, reviewed, overridden } = panel.review;
  return (
    <div>
      <div className="space-y-3">
        <Summary panel={panel} />
        {panel.simulated && (
          <Notice tone="simulated">
            A simulator played this judge. The figures below show how the site works, and measure no real
            model.
          </Notice>
        )}
        <SelfJudgingNotice pairs={panel.self_judging} />
      </div>
      <Section
        aside
        title="Controls"
        description="Answers of known worth, marked like any other. The reference should earn full marks, and the rest nothing."
      >
        <div className="max-w-3xl space-y-4">
          {panel.controls.length === 0 && (
            <EmptyState title="Not tested">No control answers have been put to this judge.</EmptyState>
          )}
          {panel.controls.map(({ split, at, rates }) => (
            <div key={split}>
              <p className="mb-1 text-muted">
                On the {split} split, <Time value={at} />
              </p>
              <ControlTable label={`Controls on ${split}`} rates={rates} />
            </div>
          ))}
        </div>
      </Section>
      <Section
        aside
        title="Agreement with people"
        description="The judge's score beside a person's, on the same answers. A group is usually one model on one exam."
      >
        <div className="max-w-3xl space-y-4">
          {panel.calibrations.length === 0 && (
            <EmptyState title="Not calibrated">
              Nobody has compared this judge&apos;s scores with a person&apos;s, so its error is unknown.
            </EmptyState>
          )}
          {panel.calibrations.map(({ id, source, created_at, agreement }) => (
            <div key={id}>
              <p className="mb-1 text-muted">
                {SOURCE_LABELS[source]}, <Time value={created_at} />
              </p>
              {agreement && <AgreementView agreement={agreement} />}
            </div>
          ))}
        </div>
      </Section>
      <Section
        aside
        title="Review"
        description="Doubtful verdicts go to a maintainer, who is not told the model."
      >
        <p className="max-w-3xl">
          {answers === 0
            ? "This judge has marked no published run yet."
            : `It marked ${counted(answers, "answer")} in published runs. Maintainers have reviewed ${formatCount(reviewed)}, and changed the score of ${formatCount(overridden)}. Those reviewed are not a random sample, so this is no estimate of its error.`}
        </p>
      </Section>
    </div>
  );
}
