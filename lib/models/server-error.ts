import type { GuardedResponse } from "./guarded-client";
import { asObject, asObjects, asString, isObject, type JsonObject, parseJson } from "./json";

/** How much of an error's body is kept. */
export const MAX_ERROR_BYTES = 65_536;

/** An error that the server reported, in its status or inside a 200. Not yet classed, nor scrubbed. */
export class ServerError extends Error {
  constructor(
    /** Null inside a 200. */
    readonly status: number | null,
    readonly body: string,
    readonly headers: GuardedResponse["headers"],
  ) {
    super("The server reported an error.");
    this.name = "ServerError";
  }
}

function present(error: unknown): unknown {
  if (isObject(error)) return Object.values(error).some(Boolean) ? error : undefined;
  return error || undefined;
}

/** The error in a reply or a frame, wherever the provider puts it. */
export function errorIn(frame: JsonObject): unknown {
  if (frame.error) return present(frame.error);
  if (frame.type === "error" || frame.object === "error") return frame;
  if (isObject(frame.response)) return present(frame.response.error);
  return Array.isArray(frame.choices) ? present(asObject(frame.choices[0]).error) : undefined;
}

const STATUS_OF_NAME: [RegExp, number][] = [
  [/authentication|unauthenticated|invalid_api_key|permission/i, 401],
  [/billing|insufficient_quota/i, 402],
  [/not_?found/i, 404],
  [/rate_?limit|resource_exhausted|too_many_requests/i, 429],
  [/overloaded/i, 529],
  [/invalid|bad_?request|context_|content_(filter|policy)/i, 400],
];

/** An error may go on to quote the prompt, whose words must not decide its class. */
const MAX_WORDS_LENGTH = 600;

export interface ErrorReading {
  /** The HTTP status, or the one that the inner code stands for. */
  status: number;
  /** The error's codes, then the start of its message. */
  words: string;
  /** False for a proxy's page, which knows nothing of the model. */
  structured: boolean;
}

export function readServerError({ status, body }: ServerError): ErrorReading {
  const parsed = parseJson(body);
  const document = asObjects(parsed)[0] ?? asObject(parsed);
  const found = errorIn(document) ?? document;
  const error = typeof found === "string" ? { message: found } : asObject(found);
  const codes = [error.code, error.type, error.status, error.param].map(asString).join(" ");
  const said = error.message ?? error.detail ?? body;
  // OpenRouter wraps the words of the provider behind it.
  const message = `${typeof said === "string" ? said : body} ${asString(asObject(error.metadata).raw)}`;
  const inner = [error.code, error.status, error.status_code]
    .map((code) => (typeof code === "number" ? code : Number(asString(code))))
    .find((code) => code >= 400 && code < 600);
  return {
    status: status ?? inner ?? STATUS_OF_NAME.find(([pattern]) => pattern.test(codes))?.[1] ?? 500,
    words: `${codes} ${message}`.slice(0, MAX_WORDS_LENGTH),
    structured: parsed !== undefined,
  };
}
