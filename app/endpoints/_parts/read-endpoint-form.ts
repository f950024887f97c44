import { checked, optionalNumber, optionalText, text } from "@/app/_web/read-form";
import { invalidField } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";

interface TypedSecrets {
  key?: string;
  headers?: string;
}

/** Takes the secrets out of the form, and leaves them there sealed: a failure sends the form's values back. */
function takeSecrets({ actor, secrets }: Context, form: FormData): TypedSecrets {
  const owner = `form:${requireMember(actor).userId}`;
  const kept = JSON.parse(secrets.unseal(text(form, "kept"), owner) ?? "{}") as TypedSecrets;
  const typed = {
    key: optionalText(form, "api_key") ?? kept.key,
    headers: optionalText(form, "headers") ?? kept.headers,
  };
  form.delete("headers");
  form.set("kept", (typed.key ?? typed.headers) ? secrets.seal(JSON.stringify(typed), owner) : "");
  return typed;
}

function readHeaders(lines: string): Record<string, string> {
  const pairs = lines.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const colon = line.indexOf(":");
    if (colon < 1) throw invalidField("headers", `line ${index + 1} must be written as Name: value`);
    return [[line.slice(0, colon).trim(), line.slice(colon + 1).trim()] as const];
  });
  const headers = Object.fromEntries(pairs);
  if (Object.keys(headers).length < pairs.length) throw invalidField("headers", "a header is given twice");
  return headers;
}

function readExtraBody(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw invalidField("extra_body", 'must be a JSON object, such as {"reasoning_effort": "high"}');
  }
}

/** An empty key or headers field is left out, which keeps what is stored. Any other empty field is cleared. */
export function readEndpointForm(ctx: Context, form: FormData): Record<string, unknown> {
  const { key, headers } = takeSecrets(ctx, form);
  const numberOrNull = (name: string): unknown => optionalNumber(form, name) ?? null;
  return {
    name: text(form, "name"),
    api: text(form, "api"),
    base_url: text(form, "base_url"),
    model: text(form, "model"),
    vision: checked(form, "vision"),
    release_date: optionalText(form, "release_date") ?? null,
    link: optionalText(form, "link") ?? null,
    open_weights: optionalText(form, "open_weights") ? checked(form, "open_weights") : null,
    own_model: checked(form, "own_model"),
    input_price: numberOrNull("input_price"),
    output_price: numberOrNull("output_price"),
    max_output_tokens: numberOrNull("max_output_tokens"),
    temperature: numberOrNull("temperature"),
    max_concurrency: numberOrNull("max_concurrency"),
    requests_per_minute: numberOrNull("requests_per_minute"),
    timeout_seconds: numberOrNull("timeout_seconds"),
    extra_body: readExtraBody(optionalText(form, "extra_body") ?? "{}"),
    ...(key !== undefined && { api_key: key }),
    ...(headers !== undefined && { headers: readHeaders(headers) }),
  };
}
