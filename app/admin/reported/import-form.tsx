import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextField, type Option } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { Snippet } from "@/components/ui/snippet";
import { MODES } from "@/lib/core/modes";
import { importAction } from "./actions";

const SAMPLE = `model,input,full_problem,sequential_carry,oracle_scaffolded
Example 70B,multimodal,41.5,47.0,52.5
Example 70B,text,44.0,48.5,`;

export function ImportForm({ places }: { places: Option[] }): ReactNode {
  const modes = Object.values(MODES).map(({ id, label }) => ({ value: id, label }));
  return (
    <Section
      aside
      title="Import a table"
      description="A row for each model and input mode, and a column of percentages for each protocol. Save it as CSV from any spreadsheet."
    >
      <ActionForm action={importAction} submit="Import table" pending="Importing…" className="max-w-xl">
        <Snippet label="An example of the format" text={SAMPLE} />
        <TextField
          name="file"
          label="CSV file"
          type="file"
          accept=".csv,.tsv,.txt,text/csv"
          hint="Up to 1 MB and 1,000 rows."
          required
        />
        <SelectField name="benchmark" label="Benchmark" options={places} />
        <TextField
          name="title"
          label="Title"
          hint="A table with the same title is replaced."
          maxLength={120}
          required
        />
        <TextField name="credit" label="Reported by" maxLength={200} required />
        <TextField name="url" label="Link to the source" type="url" hint="Optional." />
        <SelectField
          name="mode"
          label="Input mode"
          options={[{ value: "", label: "As the file's input column says" }, ...modes]}
        />
      </ActionForm>
    </Section>
  );
}
