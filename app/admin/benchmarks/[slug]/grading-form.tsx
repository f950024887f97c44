import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Simulated } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { ChoiceGroup, SelectField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { kindOf } from "@/lib/core/kinds";
import type { BenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { setGradingAction } from "./actions";

const ALL_KEYED = "Every item is marked in code, so runs need no judge.";

export function GradingForm({ settings }: { settings: BenchmarkSettings }): ReactNode {
  const { slug, judges, reader, candidates } = settings;
  if (candidates.length === 0 && !settings.needs_judge) return <Notice>{ALL_KEYED}</Notice>;
  if (candidates.length === 0) {
    return (
      <EmptyState
        title="No endpoint can judge yet"
        actions={<ButtonLink href="/endpoints/new">Register an endpoint</ButtonLink>}
      >
        A judge is sent the answer key, so it must belong to a maintainer’s organisation.
      </EmptyState>
    );
  }
  const reads = kindOf(settings).modes.includes("text_reader");
  const edited = candidates.filter((candidate) => candidate.edited_since).map(({ name }) => name);
  return (
    <ActionForm
      action={setGradingAction}
      hidden={{ slug }}
      submit={reads ? "Save judge and reader" : "Save judge"}
      label={reads ? "Judge and reader" : "Judge"}
      className="max-w-xl"
    >
      {!settings.needs_judge && <Notice>{ALL_KEYED}</Notice>}
      {settings.needs_judge && judges.length === 0 && (
        <Notice tone="warn">No run can be submitted until a judge is set.</Notice>
      )}
      {edited.length > 0 && (
        <Notice tone="warn">
          Edited since it was chosen: {edited.join(", ")}. The earlier settings stay in use until you save
          here.
        </Notice>
      )}
      <ChoiceGroup
        name="judges"
        label="Judges"
        hint="Several make a panel, and each grades every answer."
        defaultValues={judges}
        options={candidates.map(({ id, name, organization, model, vision, simulated }) => ({
          value: id,
          label: name,
          hint: (
            <>
              {organization}, <code>{model}</code>
              {!vision && ", no vision"} {simulated && <Simulated />}
            </>
          ),
        }))}
      />
      {reads && (
        <SelectField
          name="reader"
          label="Reader"
          hint="Transcribes figures for the text and reader mode. Changing it starts a new board for that mode."
          defaultValue={reader ?? ""}
          options={[
            { value: "", label: "None" },
            ...candidates
              .filter(({ id, vision }) => vision || id === reader)
              .map(({ id, name, simulated }) => ({
                value: id,
                label: simulated ? `${name} (simulated)` : name,
              })),
          ]}
        />
      )}
    </ActionForm>
  );
}
