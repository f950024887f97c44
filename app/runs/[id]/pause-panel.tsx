import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { ServerWords, StuckCalls } from "@/components/runs/stuck-calls";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { PasswordField, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { stopsTheRun } from "@/lib/core/engine/retry-policy";
import { isVendors } from "@/lib/core/engine/task";
import type { FaultKind } from "@/lib/core/fault";
import type { RunView } from "@/lib/operations/runs/run-view";
import { forfeitAction, resumeAction } from "./actions";

type Pause = RunView["pauses"][number];

interface Props {
  run: RunView;
  pause: Pause;
  maintainer: boolean;
}

const BY_CODE: Record<string, string> = {
  by_owner: "Paused by its owner",
  by_maintainer: "Paused by a maintainer",
  spending_cap: "Paused at the spending cap",
  deadline: "Paused at the deadline",
};

const BY_PARTY: Record<Pause["party"], string> = {
  endpoint: "Paused: the model's endpoint is at fault",
  judge: "Paused: the benchmark's judge is at fault, not the model",
  retriever: "Paused: the retriever is at fault",
  generator: "Paused: the benchmark's generator is at fault, not the retriever",
  reader: "Paused: the benchmark's reader is at fault, not the model",
  platform: "Paused: this site is at fault, not the model",
};

const KEY_FAULTS = ["unauthorized", "out_of_credit"];

function ResumeForm({ run, pause }: Omit<Props, "maintainer">): ReactNode {
  const fixable = run.own && isVendors(pause.party) && !(pause.code in BY_CODE);
  const [noun, id] =
    pause.party === "retriever" ? ["retriever", run.retriever?.endpoint] : ["endpoint", run.endpoint];
  return (
    <ActionForm
      action={resumeAction}
      label="Resume the run"
      submit={pause.code === "deadline" ? "Resume with a new deadline" : "Resume"}
      hidden={{ id: run.id }}
      className="max-w-md flex-1 basis-72"
      beside={fixable && <ButtonLink href={`/endpoints/${id}`}>Open the {noun}</ButtonLink>}
    >
      {fixable && KEY_FAULTS.includes(pause.code) && (
        <PasswordField
          name="api_key"
          label="New API key"
          hint={`Replaces the ${noun}'s stored key. Leave it empty to try the same key again.`}
        />
      )}
      {pause.code === "spending_cap" && (
        <TextField
          name="spending_cap"
          label="Spending cap, in US dollars"
          inputMode="decimal"
          defaultValue={run.spending_cap ?? undefined}
          hint="For the whole run, with what it has spent so far. Leave it empty for no cap."
        />
      )}
    </ActionForm>
  );
}

export function PausePanel({ run, pause, maintainer }: Props): ReactNode {
  const late = pause.code === "deadline";
  const barred = pause.code === "by_maintainer" && !maintainer;
  // A dead key fails whichever call came next: that call is not stuck, and forfeiting it would mend nothing.
  const stuck = run.stuck.filter(({ code }) => !stopsTheRun(code as FaultKind));
  const forfeitable = late || (stuck.length > 0 && stuck.length === run.stuck.length);
  const lost = late ? "Every unanswered item" : `What depends on ${counted(stuck.length, "stuck call")}`;
  return (
    <Notice tone="warn" title={BY_CODE[pause.code] ?? BY_PARTY[pause.party]} className="mb-6 space-y-2 pb-4">
      <div className="max-w-3xl">
        <p>{pause.message}</p>
        <p>{pause.advice}</p>
        <p className="mt-1 text-xs text-muted">
          Since <Time value={pause.started_at} withTime />. Every answer so far is saved.{" "}
          {run.deadline_at &&
            !late &&
            (isVendors(pause.party)
              ? "The deadline does not move during this pause."
              : "The deadline moves back by the length of this pause.")}
        </p>
        <ServerWords detail={pause.detail} />
      </div>
      {stuck.length > 0 && <StuckCalls stuck={stuck} />}
      {!barred && (
        <div className="flex flex-wrap items-end justify-between gap-3 pt-1">
          {(maintainer || !late) && <ResumeForm run={run} pause={pause} />}
          {forfeitable && (
            <ActionForm
              action={forfeitAction}
              label="Forfeit items"
              submit={late ? "Forfeit unanswered items" : "Forfeit stuck items"}
              variant="danger"
              hidden={{ id: run.id }}
              confirm={`${lost} will score 0 and be labelled as forfeited, and the run will go on. This cannot be undone.`}
            />
          )}
        </div>
      )}
    </Notice>
  );
}
