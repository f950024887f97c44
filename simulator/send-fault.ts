import type { ServerResponse } from "node:http";
import { cutAfter, type Exchange, openStream, sendJson } from "./exchange";
import type { SimErrorName, SimFault } from "./player";
import { namedError } from "./wire/named-error";

const FRAGMENT = "The first step is to";
const KEEP_ALIVE_MS = 20;

function fragment({ wire, request, play }: Exchange, text = FRAGMENT): { content: string; ending: string } {
  const { content, ending } = wire.stream(play({ text }), request.body);
  return { content: content.join(""), ending: ending.join("") };
}

function sendError(exchange: Exchange, fault: Extract<SimFault, { fault: SimErrorName }>): void {
  const { wire, request, response } = exchange;
  const error = namedError(wire, fault.fault, request);
  if (fault.retryAfterSeconds !== undefined) {
    const now = Date.now();
    const date = new Date(now + fault.retryAfterSeconds * 1000).toUTCString();
    response.setHeader("date", new Date(now).toUTCString());
    response.setHeader("retry-after", fault.retryAfterAsDate ? date : String(fault.retryAfterSeconds));
  }
  if (fault.via === "stream") openStream(response).end(fragment(exchange).content + wire.errorFrame(error));
  else sendJson(response, fault.via === "body" ? 200 : error.status, error.body);
}

function sendForever(response: ServerResponse, block: Buffer): void {
  const pour = (): void => {
    while (!response.destroyed && response.write(block));
  };
  response.on("drain", pour);
  pour();
}

export function sendFault(exchange: Exchange, fault: SimFault): void {
  const { wire, response } = exchange;
  switch (fault.fault) {
    case "http":
      response.writeHead(fault.status, fault.headers).end(fault.body);
      return;
    case "redirect":
      response.writeHead(307, { location: fault.location }).end();
      return;
    case "reset":
      response.destroy();
      return;
    case "hang":
      return;
    case "cut_stream":
      openStream(response).end(fragment(exchange, fault.text).content + wire.done);
      return;
    case "reset_stream":
      return cutAfter(openStream(response), fragment(exchange, fault.text).content);
    case "corrupt_frame": {
      const { content, ending } = fragment(exchange, fault.text);
      openStream(response).end(`${content}data: {"lost": "half of a fra\n\n${ending}${wire.done}`);
      return;
    }
    case "keep_alive_forever": {
      openStream(response);
      const timer = setInterval(() => response.write(": keep-alive\n\n"), KEEP_ALIVE_MS);
      response.once("close", () => clearInterval(timer));
      return;
    }
    case "endless_body":
      openStream(response).write(fragment(exchange).content);
      return sendForever(response, Buffer.from(`: ${"x".repeat(65_536)}\n\n`));
    default:
      return sendError(exchange, fault);
  }
}
