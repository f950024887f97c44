"use client";

import type { AriaAttributes, ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { useField, type FieldState } from "./form-context";

/** A field's `name` is the operation's name for it: that is how an error finds its field. */
interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  /** For the field as a whole. */
  className?: string;
}

export interface Option {
  value: string;
  label: string;
  hint?: ReactNode;
  disabled?: boolean;
}

function Notes({ field, hint }: { field: FieldState; hint: ReactNode }): ReactNode {
  return (
    <div id={`${field.id}-notes`} className="mt-1 space-y-0.5 text-xs empty:hidden">
      {field.error && <p className="font-medium text-bad first-letter:uppercase">{field.error}</p>}
      {hint && <p className="text-muted">{hint}</p>}
    </div>
  );
}

function wiring({ id, error }: FieldState): AriaAttributes & { id: string } {
  return { id, "aria-describedby": `${id}-notes`, "aria-invalid": error ? true : undefined };
}

function Frame(props: Omit<FieldProps, "name"> & { field: FieldState; children: ReactNode }): ReactNode {
  return (
    <div className={props.className}>
      <label htmlFor={props.field.id} className="mb-1 block font-medium">
        {props.label}
      </label>
      {props.children}
      <Notes field={props.field} hint={props.hint} />
    </div>
  );
}

/** Also for `type` email, url, number, date and search. */
export function TextField({
  label,
  hint,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  const field = useField(input.name);
  const defaultValue = field.sent?.[0] ?? input.defaultValue;
  return (
    <Frame {...{ field, label, hint, className }}>
      <input
        type="text"
        {...input}
        {...wiring(field)}
        defaultValue={defaultValue}
        className="control file:mr-3 file:font-medium file:text-accent"
      />
    </Frame>
  );
}

/**
 * For passwords and keys. End its name in `password`, `key`, `secret` or `token`, and it is never sent back.
 * A failure empties it, unless it has `data-keep`.
 */
export function PasswordField({
  label,
  hint,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  const field = useField(input.name);
  return (
    <Frame {...{ field, label, hint, className }}>
      <input autoComplete="off" {...input} {...wiring(field)} type="password" className="control" />
    </Frame>
  );
}

export function TextArea({
  label,
  hint,
  className,
  ...area
}: FieldProps & ComponentProps<"textarea">): ReactNode {
  const field = useField(area.name);
  const defaultValue = field.sent?.[0] ?? area.defaultValue;
  return (
    <Frame {...{ field, label, hint, className }}>
      <textarea rows={3} {...area} {...wiring(field)} defaultValue={defaultValue} className="control" />
    </Frame>
  );
}

type SelectProps = FieldProps & { options: Option[] } & ComponentProps<"select">;

export function SelectField({ label, hint, className, options, ...select }: SelectProps): ReactNode {
  const field = useField(select.name);
  const defaultValue = field.sent?.[0] ?? select.defaultValue;
  return (
    <Frame {...{ field, label, hint, className }}>
      {/* React applies a select's default only when it mounts. */}
      <select
        key={String(defaultValue)}
        {...select}
        {...wiring(field)}
        defaultValue={defaultValue}
        className="control"
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </Frame>
  );
}

function Choice(props: FieldProps & ComponentProps<"input"> & { field: FieldState }): ReactNode {
  const { label, hint, className, field, value = "on", ...input } = props;
  const defaultChecked = field.sent?.includes(String(value)) ?? input.defaultChecked;
  return (
    <div className={classNames("flex gap-2", className)}>
      <input
        {...input}
        {...wiring(field)}
        {...{ value, defaultChecked }}
        className="mt-0.5 size-4 shrink-0"
      />
      <div className="min-w-0">
        <label htmlFor={field.id} className={classNames("block", input.disabled && "text-muted")}>
          {label}
        </label>
        <Notes field={field} hint={hint} />
      </div>
    </div>
  );
}

export function CheckboxField(props: FieldProps & ComponentProps<"input">): ReactNode {
  return <Choice {...props} type="checkbox" field={useField(props.name)} />;
}

type GroupProps = FieldProps & { type?: "checkbox" | "radio"; options: Option[]; defaultValues?: string[] };

/** Checkboxes or radio buttons under one name, with one error between them. */
export function ChoiceGroup(props: GroupProps): ReactNode {
  const { name, type = "checkbox", options, defaultValues = [] } = props;
  const field = useField(name);
  return (
    <fieldset aria-describedby={`${field.id}-notes`} className={props.className}>
      <legend className="mb-1.5 font-medium">{props.label}</legend>
      <div className="space-y-2">
        {options.map((option, index) => (
          <Choice
            key={option.value}
            {...{ ...option, name, type }}
            defaultChecked={defaultValues.includes(option.value)}
            field={{ ...field, id: `${field.id}-${index}`, error: undefined }}
          />
        ))}
      </div>
      <Notes field={field} hint={props.hint} />
    </fieldset>
  );
}
