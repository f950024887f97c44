import type { FaultKind } from "@/lib/core/fault";
import { fault } from "./call-fault";
import type { CallEnding } from "./call-result";
import { contextOverflow } from "./context-overflow";
import type { ModelTarget } from "./model-target";
import { retryAfterMs } from "./retry-after";
import { type ErrorReading, readServerError, type ServerError } from "./server-error";

const NO_CREDIT =
  /insufficient[_ ](quota|balance|credits?|funds)|exceeded your current quota|credit balance|billing_(hard_limit|not_active)|out of credits?|(spend|spending|usage|key) limits?\b|quota (is |has been )?exhausted/i;
const BAD_KEY = /api[_ ]key[_ ](is )?(not valid|invalid|expired)|(invalid|incorrect)[_ -](x-)?api[_ -]key/i;
const NO_MODEL = /model_not_found|(invalid|unknown|not a valid) model|model\b.{0,80}\b(not exist|not found)/i;
const RATE_LIMIT = /rate[_ ]?limit|(tokens|requests) per (min|second|hour|day)|\b[TR]PM\b|too many requests/i;
const FILTERED =
  /\bcontent_filter\b|content_policy_violation|ResponsibleAIPolicyViolation|content (management|filtering) policy|content exists risk|data_inspection_failed|(prompt|input) was flagged|invalid_prompt.*safety/i;
const CAP_SPENT = /could not finish the message because max_tokens/i;
const CAP_OUT_OF_RANGE =
  /max_?(new_|completion_|output_?)?tokens\b.{0,80}(too large|at most|less than|greater than|range|maximum|exceed|\d > \d)/i;
const NO_IMAGES =
  /(image|vision|multi-?modal).{0,60}(not (supported|enabled|allowed)|only supported|unsupported)|(not (a|support)|unknown variant).{0,30}(image|vision|multi-?modal)/i;
const UNKNOWN_FIELD =
  "unsupported|not supported|unrecogni[sz]ed|unknown|unexpected|extra_forbidden|not permitted";

const LOWER_THE_CAP = "The output cap does not fit this model or its context. Change max_output_tokens.";

type Class = [FaultKind, string] | "refused" | "too_long" | "truncated";

/** Gemini words a limit for the minute as it does a spent quota, and tells them apart in the details. */
function isPassingLimit(body: string): boolean {
  return /per ?minute/i.test(body) && !/per ?day|limit: 0\b/i.test(body);
}

/** A 400 or 422: the only statuses that can end a turn with an outcome, and only on the server's clear word. */
function classifyBadRequest({ words, structured }: ErrorReading, target: ModelTarget, json: boolean): Class {
  const overflow = contextOverflow(words, target.maxOutputTokens);
  if (overflow === "cap") return ["rejected", LOWER_THE_CAP];
  if (structured && overflow === "prompt") return "too_long";
  if (structured && FILTERED.test(words)) return "refused";
  if (structured && CAP_SPENT.test(words)) return "truncated";
  if (CAP_OUT_OF_RANGE.test(words)) return ["rejected", LOWER_THE_CAP];
  const name = target.tokenCapName;
  const unknownName = new RegExp(
    `(${UNKNOWN_FIELD}).{0,60}\\b${name}\\b|\\b${name}\\b.{0,40}(${UNKNOWN_FIELD})`,
    "i",
  );
  if (target.api === "openai_chat" && unknownName.test(words)) {
    return ["token_cap_name", `The server does not accept ${name} as the name of the output cap.`];
  }
  if (NO_IMAGES.test(words)) return ["rejected", "The model does not accept images."];
  if (NO_MODEL.test(words)) return ["not_found", "The server does not know this model."];
  // Servers word this in too many ways to list, and asking again without JSON mode loses nothing.
  if (json) return ["json_mode_rejected", "The server rejected a request in JSON mode."];
  if (/\btemperature\b/.test(words) && target.temperature !== null) {
    return ["rejected", "The model does not accept this temperature. Leave it unset."];
  }
  return ["rejected", "The server rejected the request."];
}

function classify(
  reading: ErrorReading,
  body: string,
  waits: boolean,
  target: ModelTarget,
  json: boolean,
): Class {
  const { status, words, structured } = reading;
  if (status < 400) return ["redirected", "The server answered with a redirect, which is never followed."];
  if (status === 402 || (status < 500 && NO_CREDIT.test(words) && !isPassingLimit(body))) {
    return ["out_of_credit", "The account is out of credit or quota."];
  }
  // OpenRouter's moderation answers 403.
  if (status === 403 && structured && /input was flagged/i.test(words)) return "refused";
  if (status === 401 || (status === 403 && !waits) || (status === 400 && BAD_KEY.test(words))) {
    return ["unauthorized", "The server did not accept the key."];
  }
  if (status === 404) return ["not_found", "The server does not know this model or URL."];
  if (status === 429 || (status < 500 && RATE_LIMIT.test(words))) {
    return ["throttled", "The server is limiting the rate of calls."];
  }
  if (waits || status === 529 || (status >= 500 && /overloaded/i.test(words))) {
    return ["throttled", "The server is overloaded."];
  }
  if (status === 408) return ["timeout", "The server gave up on the request."];
  if (status >= 500 || status === 409 || status === 425 || status === 499) {
    return ["server_error", "The server failed."];
  }
  if (status === 413)
    return ["rejected", "The request is larger than the server, or a proxy before it, allows."];
  if (status === 405) return ["not_found", "The server does not take calls at this URL."];
  if (status === 400 || status === 422) return classifyBadRequest(reading, target, json);
  return ["rejected", "The server rejected the request."];
}

/** `json` says whether JSON mode was asked for. When in doubt this gives a fault, which is never scored. */
export function classifyError(error: ServerError, target: ModelTarget, json: boolean): CallEnding {
  const reading = readServerError(error);
  const wait = retryAfterMs(error.headers, error.body);
  const found = classify(reading, error.body, wait !== null, target, json);
  if (typeof found === "string") return { ok: true, outcome: found, text: "" };
  const [kind, message] = found;
  const source = error.status === null ? "error inside an HTTP 200 reply" : `HTTP ${error.status}`;
  return {
    ok: false,
    fault: fault(kind, message.replace(/\.(?= |$)/, ` (${source}).`), {
      status: reading.status,
      detail: error.body.trim() || null,
      retryAfterMs: wait,
    }),
  };
}
