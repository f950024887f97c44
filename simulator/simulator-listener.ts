import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { SIMULATED_HEADER } from "@/lib/core/endpoint";
import { required } from "@/lib/core/required";
import { answerProbe } from "./answer-probe";
import { type Exchange, sendJson } from "./exchange";
import { playAnswer } from "./play-answer";
import type { SimRequest } from "./player";
import { sendAnswer } from "./send-answer";
import { sendFault } from "./send-fault";
import { serveRetriever } from "./serve-retriever";
import { emptyLog, type SimulatorLog, type SimulatorOptions } from "./simulator-options";
import { namedError } from "./wire/named-error";
import type { Body, SimWire, WireError, WireRequest } from "./wire/sim-wire";
import { SIM_WIRES } from "./wire/sim-wires";

const DEFAULT_CHUNK_SIZE = 64;

function readBody(incoming: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    incoming.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", reject);
    incoming.on("end", () => resolve(Buffer.concat(chunks).toString()));
  });
}

/** The checks that a server makes before its model sees anything. */
function refusal(
  wire: SimWire,
  read: WireRequest,
  request: SimRequest,
  options: SimulatorOptions,
): WireError | null {
  const { apiKey, models, rejectCapName, rejectJsonMode, blind } = options;
  if (apiKey !== undefined && wire.keyOf(request.headers) !== apiKey)
    return namedError(wire, "unauthorized", request);
  if (!Object.hasOwn(models, read.model)) return namedError(wire, "model_not_found", request);
  if (wire.api === "openai_chat" && rejectCapName && read.caps[rejectCapName]) {
    const message = `Unsupported parameter: '${rejectCapName}' is not supported with this model.`;
    return wire.error(400, message, "unsupported_parameter");
  }
  if (rejectJsonMode && read.json) return wire.error(400, wire.jsonModeError);
  if (blind?.includes(read.model) && read.messages.some(({ images }) => images.length > 0)) {
    return wire.error(400, "Image input is not supported by this model.");
  }
  return null;
}

function capOf(wire: SimWire, { caps }: WireRequest, { ignoreCapName }: SimulatorOptions): number {
  const obeyed = Object.entries(caps).filter(
    ([name]) => wire.api !== "openai_chat" || name !== ignoreCapName,
  );
  return Math.min(...obeyed.map(([, cap]) => cap ?? Infinity));
}

export function simulatorListener(
  options: SimulatorOptions,
  log: SimulatorLog = emptyLog(),
): RequestListener {
  const { stats } = log;
  const active = new Map<string, number>();

  function count(model: string, response: ServerResponse): void {
    const change = (by: number): void => {
      const now = (active.get(model) ?? 0) + by;
      active.set(model, now);
      stats.inFlight += by;
      stats.peakConcurrency[model] = Math.max(stats.peakConcurrency[model] ?? 0, now);
    };
    stats.calls[model] = (stats.calls[model] ?? 0) + 1;
    change(1);
    response.once("close", () => change(-1));
  }

  async function serve(
    wire: SimWire,
    path: string,
    incoming: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const hungUp = new AbortController();
    response.once("close", () => response.writableEnded || hungUp.abort());
    const { headers, url = "" } = incoming;
    let body: Body;
    let read: WireRequest;
    try {
      body = JSON.parse(await readBody(incoming)) as Body;
      read = wire.read(body, path, headers);
    } catch (error) {
      const message = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      return sendJson(response, 400, wire.error(400, message).body);
    }
    const { model, system, messages, stream } = read;
    const request: SimRequest = {
      api: wire.api,
      model,
      system,
      messages,
      url,
      headers,
      body,
      signal: hungUp.signal,
    };
    if (options.record) log.requests.push(request);
    const refused = refusal(wire, read, request, options);
    if (refused !== null) return sendJson(response, refused.status, refused.body);
    if (request.signal.aborted) return;

    count(model, response);
    const latency = typeof options.latencyMs === "function" ? options.latencyMs(request) : options.latencyMs;
    const [reply] = await Promise.all([
      answerProbe(request) ?? required(options.models[model], "a player")(request),
      latency ? sleep(latency, undefined, { signal: request.signal }) : undefined,
    ]);
    if (request.signal.aborted) return;

    const play: Exchange["play"] = (answer) =>
      playAnswer(answer, request, capOf(wire, read, options), options.chunkSize ?? DEFAULT_CHUNK_SIZE);
    const exchange = { wire, request, response, stream, play };
    if (typeof reply === "string") return sendAnswer(exchange, { text: reply });
    return "fault" in reply ? sendFault(exchange, reply) : sendAnswer(exchange, reply);
  }

  return (incoming, response) => {
    response.setHeader(SIMULATED_HEADER, "true");
    const [path = ""] = (incoming.url ?? "").split("?");
    if (incoming.method === "GET" && path.endsWith("/models")) {
      const data = Object.keys(options.models).map((id) => ({ id, object: "model", owned_by: "simulator" }));
      return sendJson(response, 200, { object: "list", data });
    }
    if (incoming.method === "POST" && path === "/v1/retrieve") {
      return void readBody(incoming)
        .then((body) => serveRetriever(options, log, { body, headers: incoming.headers }, response))
        .catch(() => response.destroy());
    }
    const wire = SIM_WIRES.find(({ route }) => route.test(path));
    if (wire === undefined || incoming.method !== "POST" || !/^\/(v1|v1beta|openai)\//.test(path)) {
      return sendJson(response, 404, { error: { message: "The simulator has no such route." } });
    }
    serve(wire, path, incoming, response).catch((error: unknown) => {
      if (response.headersSent || response.destroyed) response.destroy();
      else sendJson(response, 500, wire.error(500, `The player failed: ${String(error)}`).body);
    });
  };
}
