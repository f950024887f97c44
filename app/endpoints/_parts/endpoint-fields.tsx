import type { ReactNode } from "react";
import { CheckboxField, PasswordField, SelectField, TextArea, TextField } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { KeptSecrets } from "@/components/vendor/kept-secrets";
import { WIRE_FORMAT_NAMES } from "@/components/vendor/wire-format-names";
import type { EndpointView } from "@/lib/operations/endpoints/endpoint-view";

const GRID = "grid max-w-2xl gap-4 sm:grid-cols-2";
const WIDE = "sm:col-span-2";
/** Hidden while the form describes a retriever. */
const FOR_MODELS = "group-has-[[value=retriever]:checked]/endpoint:hidden";
const CODE = { autoComplete: "off", autoCapitalize: "off", spellCheck: false } as const;

type Values = Partial<EndpointView>;

function ConnectionFields({ values, presets }: { values: Values; presets?: ReactNode }): ReactNode {
  return (
    <Section aside title="Connection" description="Where the model answers. The board does not show its URL.">
      <div className={GRID}>
        {presets}
        <TextField
          name="name"
          label="Name"
          hint="The entry's name on the board."
          defaultValue={values.name}
          autoComplete="off"
          required
        />
        <SelectField
          name="api"
          label="Wire format"
          defaultValue={values.api}
          hint={
            values.api === "retriever" &&
            'It is sent POST {base URL}/retrieve with {"query", "k"}, and replies {"results": [{"id"}]}.'
          }
          options={Object.entries(WIRE_FORMAT_NAMES).map(([value, label]) => ({ value, label }))}
        />
        <TextField
          name="base_url"
          label="Base URL"
          inputMode="url"
          placeholder="https://api.example.com/v1"
          defaultValue={values.base_url}
          {...CODE}
          required
        />
        <TextField
          name="model"
          label="Model id"
          hint="As the server names it."
          defaultValue={values.model}
          {...CODE}
          required
        />
        <PasswordField
          name="api_key"
          label="API key"
          autoComplete="new-password"
          data-keep
          className={WIDE}
          hint={
            values.has_api_key
              ? "A key is stored. Leave this empty to keep it; a new URL needs it again."
              : "Stored encrypted, sent only to this URL, and never shown again. Leave empty if the server needs none."
          }
        />
        <KeptSecrets />
        <CheckboxField
          name="vision"
          label="The model takes images"
          hint="Without this, it runs only in the modes that give figures as text."
          defaultChecked={values.vision}
          className={`${WIDE} ${FOR_MODELS}`}
        />
      </div>
    </Section>
  );
}

function DetailFields({ values }: { values: Values }): ReactNode {
  const price = { type: "number", min: 0, step: "any", hint: "US dollars for a million tokens." };
  return (
    <Section
      aside
      title="Model details"
      description="Optional, and shown on the board. Prices also give you a cost estimate and a spending cap."
    >
      <div className={GRID}>
        <TextField
          name="release_date"
          label="Release date"
          type="date"
          defaultValue={values.release_date ?? ""}
        />
        <SelectField
          name="open_weights"
          label="Weights"
          defaultValue={String(values.open_weights ?? "")}
          options={[
            { value: "", label: "Not stated" },
            { value: "true", label: "Open" },
            { value: "false", label: "Closed" },
          ]}
        />
        <TextField
          name="input_price"
          label="Input price"
          {...price}
          defaultValue={values.input_price ?? ""}
        />
        <TextField
          name="output_price"
          label="Output price"
          {...price}
          defaultValue={values.output_price ?? ""}
        />
        <TextField
          name="link"
          label="Link"
          type="url"
          hint="A model card or an announcement."
          defaultValue={values.link ?? ""}
          className={WIDE}
        />
        <CheckboxField
          name="own_model"
          label="My organisation makes this model"
          hint="The board says so once maintainers have verified your organisation."
          defaultChecked={values.own_model}
          className={WIDE}
        />
      </div>
    </Section>
  );
}

function CallFields({ values }: { values: Values }): ReactNode {
  const count = { type: "number", min: 1 };
  const extraBody =
    Object.keys(values.extra_body ?? {}).length > 0 ? JSON.stringify(values.extra_body, null, 2) : "";
  return (
    <Section
      aside
      title="Calls"
      description="The defaults suit most providers. Limits hold across all of this endpoint's runs."
    >
      <div className={GRID}>
        <TextField
          name="max_output_tokens"
          label="Output cap"
          className={FOR_MODELS}
          {...count}
          hint="Tokens a reply, reasoning included."
          defaultValue={values.max_output_tokens}
          required
        />
        <TextField
          name="temperature"
          label="Temperature"
          className={FOR_MODELS}
          type="number"
          min={0}
          max={2}
          step="any"
          hint="Empty leaves it to the server."
          defaultValue={values.temperature ?? ""}
        />
        <TextField
          name="max_concurrency"
          label="Calls at once"
          {...count}
          defaultValue={values.max_concurrency}
          required
        />
        <TextField
          name="requests_per_minute"
          label="Requests a minute"
          {...count}
          placeholder="No limit"
          defaultValue={values.requests_per_minute ?? ""}
        />
        <TextField
          name="timeout_seconds"
          label="Timeout"
          {...count}
          hint="Seconds for one whole reply."
          defaultValue={values.timeout_seconds}
          required
        />
        <TextArea
          name="extra_body"
          label="Extra body fields"
          rows={2}
          placeholder='{"reasoning_effort": "high"}'
          hint="A JSON object, added to every request."
          defaultValue={extraBody}
          className={`${WIDE} [&_textarea]:font-mono`}
          {...CODE}
        />
        <TextArea
          name="headers"
          label="Extra headers"
          rows={2}
          placeholder="Name: value"
          hint={`One a line, kept secret like the key.${values.has_headers ? " Some are stored: leave this empty to keep them. A new URL needs them again." : ""}`}
          className={`${WIDE} [&_textarea]:font-mono`}
          {...CODE}
        />
      </div>
    </Section>
  );
}

export function EndpointFields({ values, presets }: { values: Values; presets?: ReactNode }): ReactNode {
  return (
    <div className="group/endpoint mb-2">
      <ConnectionFields values={values} presets={presets} />
      <div className={`mt-8 ${FOR_MODELS}`}>
        <DetailFields values={values} />
      </div>
      <CallFields values={values} />
    </div>
  );
}
