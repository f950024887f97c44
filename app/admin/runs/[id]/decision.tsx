import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { CheckboxField, TextArea } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { anyReveals, modeReveals } from "@/lib/core/reveals-answer-key";
import type { RunView } from "@/lib/operations/runs/run-view";
import { admitAction, publishAction, rejectAction, resumeAction, retractAction } from "./actions";

interface Props {
  run: RunView;
}

const PUBLIC_REASON = "Anyone can read it, so quote no held-out question, answer or answer key.";
const VENDORS_REASON = "The vendor can read it, so quote no score, question, answer or answer key.";

function Admit({ run }: Props): ReactNode {
  const asksForGold = run.visibility === "held_out" && anyReveals(run);
  return (
    <ActionForm action={admitAction} hidden={{ id: run.id }} submit="Admit" label="Admit">
      <p>Admitting the run sends this split’s questions to the vendor’s endpoint.</p>
      {asksForGold && (
        <CheckboxField
          name="oracle"
          label={run.modes.some(modeReveals) ? "Grant the gold modes" : "Grant the oracle cells"}
          hint="They give the vendor part of the answer key for good, and mark its later runs as exposed. Left unticked, those cells are dropped."
        />
      )}
      <TextArea name="reason" label="Note (optional)" hint="Kept in the audit log." rows={2} />
    </ActionForm>
  );
}

function Publish({ run }: Props): ReactNode {
  return (
    <ActionForm action={publishAction} hidden={{ id: run.id }} submit="Publish" label="Publish">
      <p>Publishing puts the run on the board, under its organisation’s name.</p>
      <TextArea name="reason" label="Note (optional)" hint={PUBLIC_REASON} rows={2} />
    </ActionForm>
  );
}

function UnderWay({ run }: Props): ReactNode {
  return (
    <>
      <ProgressBar label="Items scored" {...run.progress} tone={run.pause_reason ? "warn" : "accent"} />
      {run.pause_reason === null ? (
        <p>
          The run is under way. <Link href={`/runs/${run.id}`}>Follow it live</Link>.
        </p>
      ) : (
        <ActionForm action={resumeAction} hidden={{ id: run.id }} submit="Resume" label="Resume">
          <Notice tone="warn">{run.pause_reason}</Notice>
        </ActionForm>
      )}
    </>
  );
}

function NextStep({ run }: Props): ReactNode {
  if (run.status === "awaiting_admission") return <Admit run={run} />;
  if (run.status === "cancelled") return <p>The run was cancelled. It still counts as an attempt.</p>;
  if (run.status !== "completed") return <UnderWay run={run} />;
  if (run.visibility === "private") return <p>A run on a private split is never published.</p>;
  return <Publish run={run} />;
}

const VERDICTS = {
  published: "The run is on the board.",
  rejected: "The run was rejected. It still counts as an attempt.",
  retracted: "The entry was retracted. Its page stays public, with the reason.",
};

export function Decision({ run }: Props): ReactNode {
  const { id, review } = run;
  if (review !== "pending") {
    return (
      <>
        <p role="status">{VERDICTS[review]}</p>
        {run.review_reason && <p className="border-l-2 pl-3 whitespace-pre-line">{run.review_reason}</p>}
        {review === "published" && (
          <ActionForm
            action={retractAction}
            hidden={{ id }}
            submit="Retract"
            label="Retract"
            variant="danger"
            confirm="The entry leaves the board for good. A public record of it stays."
          >
            <TextArea name="reason" label="Reason" hint={PUBLIC_REASON} required />
          </ActionForm>
        )}
      </>
    );
  }
  const over = run.status === "cancelled" || (run.status === "completed" && run.visibility === "private");
  return (
    <>
      <NextStep run={run} />
      {!over && (
        <ActionForm
          action={rejectAction}
          hidden={{ id }}
          submit="Reject"
          label="Reject"
          variant="danger"
          confirm="The run stops, and can never be published."
          className="border-t pt-4"
        >
          <TextArea
            name="reason"
            label="Reason"
            hint={run.visibility === "public" ? PUBLIC_REASON : VENDORS_REASON}
            required
          />
        </ActionForm>
      )}
    </>
  );
}
