import type { ReactNode } from "react";
import { formatMarks } from "@/components/format/scores";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import type { FormAction } from "@/components/ui/form-state";
import { ScoreField } from "./score-field";
import { Key } from "./step-links";

interface Props {
  action: FormAction;
  item: { run: string; sub_id: string; mode: string; protocol: string; grading?: string };
  fullMark: number;
  /** The judges' score, where one button is to confirm it. */
  confirmable?: number | null;
}

export function RulingForm({ action, item, fullMark, confirmable = null }: Props): ReactNode {
  const { run, sub_id, mode, protocol, grading = "" } = item;
  const hidden = { run, sub_id, mode, protocol, grading };
  return (
    <ActionForm
      action={action}
      submit="Set the score"
      label={`Score for ${sub_id}`}
      variant="secondary"
      className="sm:flex-row sm:flex-wrap sm:items-end sm:[&>div[tabindex]]:w-full"
      hidden={hidden}
      beside={
        confirmable !== null && (
          <Button
            variant="primary"
            name="confirmed"
            value={confirmable}
            formNoValidate
            data-shortcut="a"
            aria-keyshortcuts="a"
          >
            Accept {formatMarks(confirmable)} <Key>A</Key>
          </Button>
        )
      }
    >
      {/* Keyed, so that nothing typed for one answer is left in the form for the next. */}
      <div key={Object.values(hidden).join()} className="flex gap-3 sm:min-w-72 sm:flex-1">
        <ScoreField fullMark={fullMark} />
        <TextField
          name="reason"
          label="Reason"
          required
          maxLength={2000}
          autoComplete="off"
          className="min-w-0 flex-1"
        />
      </div>
    </ActionForm>
  );
}
