import { storable } from "@/lib/core/text/storable";
import type { EndpointTarget } from "./model-target";

const REDACTED = "[redacted]";
const MAX_DETAIL_LENGTH = 2000;

/** A shorter value, such as "EMPTY" or "1", is no secret, and removing it from an answer would change the score. */
const MIN_SECRET_LENGTH = 8;

/** The key and header values as a server might echo them, longest first. */
function secretsOf({ apiKey, headers }: EndpointTarget): string[] {
  const values = [apiKey ?? "", ...Object.values(headers)].map((value) => storable(value).trim());
  const forms = values
    .filter(Boolean)
    .flatMap((value) => [value, value.replace(/^(bearer|basic|token|api-key) +/i, "")])
    .flatMap((value) => {
      const escaped = JSON.stringify(value).slice(1, -1);
      return [value, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(value)];
    });
  return [...new Set(forms)].filter(Boolean).sort((a, b) => b.length - a.length);
}

export function scrubAnswer(text: string, target: EndpointTarget): string {
  return secretsOf(target)
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .reduce((scrubbed, secret) => scrubbed.replaceAll(secret, REDACTED), storable(text));
}

/** Removes short values too, where they stand alone. Shortens last, so that no part of a key is left. */
export function scrubDetail(text: string, target: EndpointTarget): string {
  const scrubbed = secretsOf(target)
    .filter((secret) => secret.length < MIN_SECRET_LENGTH)
    .map((secret) => new RegExp(`(?<![\\w.-])${secret.replace(/\W/g, "\\$&")}(?![\\w-])`, "g"))
    .reduce((rest, pattern) => rest.replace(pattern, REDACTED), scrubAnswer(text, target));
  return storable(scrubbed.slice(0, MAX_DETAIL_LENGTH));
}
