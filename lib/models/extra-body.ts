import { asObject, isObject, type JsonObject } from "./json";

const MAX_CHARACTERS = 16_384;

/** Names are compared without case or separators, since Gemini accepts both spellings. */
const RESERVED: [RegExp, string][] = [
  [
    /^(messages|input|contents|prompt|system|systemprompt|systeminstruction|instructions|chattemplate|documents)$/,
    "every model gets the same prompt",
  ],
  [
    /^(previousresponseid|conversation|cachedcontent|container|truncateprompttokens|contextmanagement|continuefinalmessage|echo)$/,
    "the conversation must be sent and answered as it is",
  ],
  [/^(model|models|fallbacks|preset)$/, "the endpoint's model field names the model"],
  [/^(stream|background)$/, "replies are always streamed"],
  [
    /^(maxtokens|maxcompletiontokens|maxoutputtokens|maxnewtokens|npredict|numpredict)$/,
    "use the endpoint's max_output_tokens",
  ],
  [
    /^(tools|toolchoice|toolconfig|functions|functioncall|mcpservers|plugins|connectors|datasources|websearch\w*|search\w*|enable(web)?search)$/,
    "models answer without tools or web search",
  ],
  [/^(proto|constructor|prototype)$/, "it is not a field"],
];

/** Fields that are harmless with one value only. */
const FIXED: [name: RegExp, json: string, reason: string][] = [
  [/^(n|bestof|candidatecount)$/, "1", "each question gets one answer"],
  [/^store$/, "false", "providers are asked not to keep the questions"],
  [/^transforms$/, "[]", "a prompt is never shortened to fit"],
  [/^truncation$/, '"disabled"', "a prompt is never shortened to fit"],
];

/** Objects whose fields a server reads as settings of the request itself. */
const SETTINGS = /^(generationconfig|options|extrabody|google|samplingparams)$/;

function fieldFault(fields: JsonObject, prefix: string): string | null {
  for (const [name, value] of Object.entries(fields)) {
    const plain = name.toLowerCase().replace(/[^a-z\d]/g, "");
    const reserved = RESERVED.find(([pattern]) => pattern.test(plain));
    if (reserved) return `"${prefix}${name}" cannot be set: ${reserved[1]}.`;
    const fixed = FIXED.find(
      ([pattern, allowed]) => pattern.test(plain) && JSON.stringify(value) !== allowed,
    );
    if (fixed) return `"${prefix}${name}" can only be ${fixed[1]}: ${fixed[2]}.`;
    if (!SETTINGS.test(plain)) continue;
    if (name === "generation_config") return `Write "generation_config" as "generationConfig".`;
    if (!isObject(value)) return `"${prefix}${name}" must be an object.`;
    const nested = fieldFault(value, `${prefix}${name}.`);
    if (nested !== null) return nested;
  }
  return null;
}

/** Vendors may add fields such as a reasoning effort, but not change what is asked or how it is answered. */
export function extraBodyFault(body: unknown): string | null {
  if (!isObject(body)) return "The extra body must be a JSON object.";
  if (JSON.stringify(body).length > MAX_CHARACTERS) {
    return `The extra body must be at most ${MAX_CHARACTERS} characters of JSON.`;
  }
  return fieldFault(body, "");
}

/** Objects merge, so that a field added to `generationConfig` keeps the cap. Null removes a field. */
export function mergeExtraBody(body: JsonObject, extra: JsonObject): JsonObject {
  const merged = new Map(Object.entries(body));
  for (const [name, value] of Object.entries(extra)) {
    if (value === null) merged.delete(name);
    else merged.set(name, isObject(value) ? mergeExtraBody(asObject(merged.get(name)), value) : value);
  }
  return Object.fromEntries(merged);
}
