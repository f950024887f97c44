import type { ReactNode } from "react";
import { capitalised } from "@/components/format/capitalised";
import { ControlFailures } from "@/components/judging/control-failures";
import { ControlTable } from "@/components/judging/control-table";
import { ActionForm } from "@/components/ui/action-form";
import { Badge, Simulated } from "@/components/ui/badge";
import { SelectField, TextField } from "@/components/ui/fields";
import { Time } from "@/components/ui/time";
import type { JudgeDesk } from "@/lib/operations/judging/get-judge-desk";
import { startControlsAction } from "./actions";
import { BatchProgress } from "./batch-progress";

export function SplitField({ desk }: { desk: JudgeDesk }): ReactNode {
  return (
    <SelectField
      name="split"
      label="Split"
      options={desk.splits.map(({ name }) => ({ value: name, label: name }))}
      className="min-w-0 flex-1"
    />
  );
}

export function Controls({ desk, part }: { desk: JudgeDesk; part: string }): ReactNode {
  return (
    <div className="max-w-3xl space-y-5">
      {desk.splits.map(
        ({ name, controls: batch }) =>
          batch && (
            <div key={name} className="space-y-2">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <h3 className="font-semibold">{name}</h3>
                <span className="text-xs text-muted">
                  {batch.judges.join(", ")} · <Time value={batch.created_at} withTime />
                </span>
                {batch.simulated && <Simulated />}
                {batch.superseded && <Badge tone="warn">Earlier judges or answer key</Badge>}
              </div>
              {batch.controls ? (
                <>
                  <ControlTable label={`Controls on ${name}`} rates={batch.controls.rates} />
                  <ControlFailures failures={batch.controls.failures} />
                </>
              ) : (
                <BatchProgress batch={batch} />
              )}
            </div>
          ),
      )}
      <ActionForm
        action={startControlsAction}
        submit="Judge controls"
        variant="secondary"
        label="Controls"
        hidden={{ slug: desk.benchmark }}
        className="max-w-sm"
      >
        <div className="flex gap-3">
          <SplitField desk={desk} />
          <TextField
            name="sample"
            label={capitalised(`${part}s`)}
            type="number"
            min={1}
            max={500}
            defaultValue={20}
            className="w-28"
          />
        </div>
      </ActionForm>
    </div>
  );
}
