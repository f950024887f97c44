import type { SimErrorName, SimRequest } from "@/simulator/player";
import type { SimWire, WireError } from "./sim-wire";

const ERRORS: Record<
  Exclude<SimErrorName, "echo_request">,
  [status: number, message: string, code?: string]
> = {
  rate_limited: [429, "Rate limit reached for requests.", "rate_limit_exceeded"],
  token_rate_limited: [
    429,
    "Request too large on tokens per min (TPM): Limit 30000, Requested 45000. The input or output tokens must be reduced.",
    "rate_limit_exceeded",
  ],
  overloaded: [503, "The model is overloaded. Please try again later.", "server_is_overloaded"],
  server_error: [500, "The server had an error while processing your request."],
  unauthorized: [401, "Incorrect API key provided.", "invalid_api_key"],
  payment_required: [402, "Insufficient Balance"],
  quota_exhausted: [
    429,
    "You exceeded your current quota, please check your plan and billing details.",
    "insufficient_quota",
  ],
  model_not_found: [404, "The model does not exist or you do not have access to it.", "model_not_found"],
  context_overflow: [
    400,
    "This model's maximum context length is 128000 tokens. However, your messages resulted in 131000 tokens.",
    "context_length_exceeded",
  ],
  cap_too_large: [
    400,
    "This model's maximum context length is 32768 tokens. However, you requested 33000 tokens (1000 in the messages, 32000 in the completion).",
    "context_length_exceeded",
  ],
  content_filter: [400, "The prompt triggered the content management policy.", "content_filter"],
};

export function namedError(wire: SimWire, name: SimErrorName, request: SimRequest): WireError {
  if (name !== "echo_request") return wire.error(...(wire.ownErrors[name] ?? ERRORS[name]));
  const echo = { headers: request.headers, prompt: request.messages.map(({ text }) => text) };
  return wire.error(400, `Could not process ${JSON.stringify(echo)}`);
}
