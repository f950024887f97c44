import type { Fault, FaultKind } from "@/lib/core/fault";
import { storable } from "@/lib/core/text/storable";

const ADVICE: Partial<Record<FaultKind, string>> = {
  unauthorized: "Enter the key again, and check that it is current and may use this model.",
  out_of_credit: "Add credit or raise the quota with the provider, then check again.",
  not_found: "Check the model's name, the wire format and the base URL, which usually ends in /v1.",
  address_refused: "Use a public HTTPS address, or ask a maintainer to add the host to ARGUS_ALLOW_HOSTS.",
  redirected: "Use the address that the server redirects to as the base URL.",
  throttled: "Check again in a minute. If it lasts, lower the concurrency or set requests a minute.",
  server_error: "Look in the server's log or at the provider's status page, then check again.",
  unreachable: "Check the host and port, that the server is running, and that its certificate is valid.",
  broken_reply: "Check that the base URL is the API's, not a web page's, and that the wire format matches.",
  timeout: "A model that is still loading may need longer. Check again once it is up.",
  rejected: "Check the output cap, the temperature and the extra body against what the model accepts.",
  token_cap_name: "The server accepts neither max_tokens nor max_completion_tokens. Check the wire format.",
};

const MAX_QUOTE_LENGTH = 300;

/** Preflight sends nothing held out and details come scrubbed of the key, so the owner may see the server's words. */
export function explainFault({ kind, message, detail }: Fault): { message: string; advice: string } {
  const quote = storable(detail?.replace(/\s+/g, " ").slice(0, MAX_QUOTE_LENGTH) ?? "");
  return {
    message: quote === "" ? message : `${message} Detail: ${quote}`,
    advice: ADVICE[kind] ?? "Check again. If it lasts, tell a maintainer.",
  };
}
