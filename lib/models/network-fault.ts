import type { Fault } from "@/lib/core/fault";
import { CallFault, fault } from "./call-fault";

const NETWORK_ERRORS: [RegExp, string][] = [
  [/^(ENOTFOUND|EAI_\w+|ENODATA)$/, "The host name could not be resolved."],
  [/^ECONNREFUSED$/, "The server refused the connection."],
  [/^(UND_ERR_CONNECT_TIMEOUT|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN))$/, "The server could not be reached."],
  [/CERT|^UNABLE_TO_|^HOSTNAME_MISMATCH$/, "The server's TLS certificate is not trusted."],
  [/^(ERR_(SSL|TLS)_|EPROTO$)/, "The TLS handshake failed."],
  [/^(ECONNRESET|ECONNABORTED|EPIPE|UND_ERR_SOCKET)$/, "The server closed the connection."],
];

/** The fault behind anything that the guarded client throws. `replied` says that a reply had begun. */
export function networkFault(error: unknown, replied = false): Fault {
  if (error instanceof CallFault) return error.fault;
  const { code = "", name = "Error" } = (error ?? {}) as { code?: unknown; name?: string };
  const detail = String(code) || name;
  const known = NETWORK_ERRORS.find(([pattern]) => pattern.test(detail));
  if (known) return fault("unreachable", known[1], { detail });
  if (name === "HTTPParserError" || /^(HPE_|UND_ERR_(HEADERS_OVERFLOW|RES_|INFO))/.test(detail)) {
    return fault("broken_reply", "The server's reply is not valid HTTP.", { detail });
  }
  if (replied) return fault("broken_reply", "The reply could not be read.", { detail });
  return fault("internal", "Argusboard could not make the call.", { detail });
}
