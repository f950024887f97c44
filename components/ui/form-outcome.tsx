import type { ReactNode } from "react";
import { CopyableSecret } from "./copyable-secret";
import type { FormState } from "./form-state";
import { Notice } from "./notice";

/** `base_url` reads as "Base URL". A place in a file is left as it is. */
function fieldInWords(field: string): string {
  if (!/^[a-z_]+(\.\d+)?$/.test(field)) return field;
  return field
    .replace(/\.\d+$/, "")
    .replaceAll("_", " ")
    .replace("organization", "organisation")
    .replace(/\b(url|api|id)\b|^./g, (letters) => letters.toUpperCase());
}

export function FormOutcome({ state }: { state: FormState }): ReactNode {
  if (state.status === "idle") return null;
  if (state.status === "done") {
    if (!state.message && !state.secret) return null;
    return (
      <Notice tone="good" role="status" className="space-y-2">
        {state.message && <p>{state.message}</p>}
        {state.secret && <CopyableSecret key={state.secret.value} {...state.secret} />}
      </Notice>
    );
  }
  const { message, errors } = state;
  const repeatsErrors = errors.some((error) => message.includes(error.message));
  return (
    <Notice tone="bad" role="alert">
      {!repeatsErrors && <p>{message}</p>}
      {errors.length > 0 && (
        <ul className="space-y-0.5">
          {errors.map((error, index) => (
            <li key={index}>
              {error.field && <span className="font-semibold">{fieldInWords(error.field)}: </span>}
              {error.message}
            </li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
