import type { IncomingHttpHeaders } from "node:http";
import { toMessage, type WireError, type WireRequest } from "./sim-wire";

export function openaiKey(headers: IncomingHttpHeaders): unknown {
  return headers.authorization?.replace(/^Bearer /, "") ?? headers["api-key"];
}

export function openaiError(status: number, message: string, code?: string): WireError {
  const type = status >= 500 ? "server_error" : status === 429 ? "rate_limit_error" : "invalid_request_error";
  return { status, body: { error: { message, type, param: null, code: code ?? null } } };
}

export function fromDataUrl(url: string): Buffer {
  const prefix = /^data:image\/(png|jpeg);base64,/.exec(url);
  if (prefix === null) throw new Error("An image must be a base64 data URL of a PNG or JPEG.");
  return Buffer.from(url.slice(prefix[0].length), "base64");
}

/** Both OpenAI formats carry the system prompt as a message. */
export function splitSystem(
  turns: { role: "system" | "developer" | "user" | "assistant"; parts: (string | Buffer)[] }[],
): Pick<WireRequest, "system" | "messages"> {
  const system = turns.filter(({ role }) => role === "system" || role === "developer");
  return {
    system:
      system.length > 0
        ? toMessage(
            "user",
            system.flatMap(({ parts }) => parts),
          ).text
        : null,
    messages: turns.flatMap(({ role, parts }) =>
      role === "user" || role === "assistant" ? toMessage(role, parts) : [],
    ),
  };
}
