import type { ServerResponse } from "node:http";
import type { SimAnswer, SimRequest } from "./player";
import type { Played, SimWire } from "./wire/sim-wire";

/** A request that is ready for its reply. */
export interface Exchange {
  wire: SimWire;
  request: SimRequest;
  response: ServerResponse;
  /** Whether a stream was asked for. */
  stream: boolean;
  play(answer: SimAnswer): Played;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

export function openStream(response: ServerResponse): ServerResponse {
  return response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache" });
}

/** Drops the connection once `last` is out, with no end to the HTTP body. */
export function cutAfter(response: ServerResponse, last: string): void {
  response.write(last, () => response.socket?.end());
}
