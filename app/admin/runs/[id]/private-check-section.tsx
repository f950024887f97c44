import type { ReactNode } from "react";
import { RunBadges } from "@/components/runs/run-badges";
import { CheckTable } from "@/components/admin/check-table";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Section } from "@/components/ui/section";
import type { PrivateCheck } from "@/lib/operations/moderation/get-private-check";
import type { RunView } from "@/lib/operations/runs/run-view";
import { checkPrivatelyAction } from "./actions";

interface Props {
  run: RunView;
  check: PrivateCheck;
}

function Offer({ run, check: { obstacle, splits } }: Props): ReactNode {
  if (obstacle !== null) return <p className="text-muted">{obstacle}</p>;
  return (
    <ActionForm
      action={checkPrivatelyAction}
      hidden={{ id: run.id }}
      submit="Rerun on the private split"
      confirm="This sends the private questions to the vendor’s endpoint, at the vendor’s cost. It can be done once, and goes in the exposure ledger."
    >
      {splits.length > 1 && (
        <SelectField
          name="split"
          label="Split"
          options={splits.map((name) => ({ value: name, label: name }))}
        />
      )}
    </ActionForm>
  );
}

export function PrivateCheckSection({ run, check }: Props): ReactNode {
  const rerun = check.check;
  if (run.visibility === "private" || (rerun === null && run.status !== "completed")) return null;
  return (
    <Section
      id="check"
      title="Private check"
      description="The same endpoint on the private split’s problems. Only maintainers can see it."
    >
      {rerun === null ? (
        <Offer run={run} check={check} />
      ) : (
        <div className="space-y-3">
          <p className="flex flex-wrap items-baseline gap-2">
            <Link href={`/admin/runs/${rerun.id}`}>The rerun on {rerun.split}</Link>
            <RunBadges run={rerun} />
          </p>
          {rerun.pause_reason && <Notice tone="warn">{rerun.pause_reason}</Notice>}
          {!check.graded_alike && (
            <Notice tone="warn">
              The judges, the reader or the prompts differ between the two runs, which may itself move the
              score.
            </Notice>
          )}
          {rerun.status === "completed" ? (
            <CheckTable cells={check.cells} entrySplit={run.split} checkSplit={rerun.split} />
          ) : (
            <ProgressBar label="Items of the private check scored" {...rerun.progress} />
          )}
        </div>
      )}
    </Section>
  );
}
