import { CallFault } from "@/lib/models/call-fault";
import { asString, type JsonObject } from "@/lib/models/json";
import type { ModelTarget } from "@/lib/models/model-target";
import type { WireCall } from "./wire";

/** A provider reads the environment for any of these that it is not given. The real ones are added by `post`. */
const STAND_INS = { baseURL: "https://endpoint.invalid", apiKey: "stand-in" };

/** Gemini may hand a long answer over in several replies, which its provider fetches in turn. */
const MAX_CONTINUATIONS = 16;

export type ProviderSettings = typeof STAND_INS & { fetch: typeof globalThis.fetch };

export interface BridgeFormat {
  /** Providers clamp or drop settings by model name. A run records its settings, so they are sent as given. */
  finishBody(body: JsonObject, target: ModelTarget): JsonObject;
  modelOf(frame: JsonObject): unknown;
  /** False for a frame that carries nothing, which the provider would take for an error. */
  isWanted(frame: JsonObject): boolean;
  isLast(frame: JsonObject): boolean;
  /** The whole answer, where the last frame repeats it. */
  finalText?(frame: JsonObject): string;
  /** How to read plain JSON: as one frame of a stream, as a reply in its own right, or not at all. */
  documentKind(document: JsonObject): "frame" | "reply" | "unfinished";
}

export interface Bridge {
  settings: ProviderSettings;
  /** What went wrong on the wire. It is kept here because providers wrap or swallow errors. */
  failure: unknown;
  /** The server sent plain JSON. The provider's next request gets it, with no second call. */
  holdsDocument: boolean;
  finalText: string;
}

/** The `fetch` of a provider: replies reach it through the same reader, limits and error classes as all others. */
export function createBridge(format: BridgeFormat, call: WireCall): Bridge {
  const bridge: Bridge = {
    settings: { ...STAND_INS, fetch },
    failure: null,
    holdsDocument: false,
    finalText: "",
  };
  let document: JsonObject = {};
  let requests = 0;

  async function* relay(batches: AsyncIterable<JsonObject[]> | JsonObject[][]): AsyncGenerator<Uint8Array> {
    try {
      for await (const batch of batches) {
        const frames = batch.filter(format.isWanted);
        for (const frame of frames) call.transcript.model ||= asString(format.modelOf(frame));
        yield Buffer.from(frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join(""));
        const last = frames.find(format.isLast);
        if (last === undefined) continue;
        bridge.finalText = format.finalText?.(last) ?? "";
        return;
      }
    } catch (error) {
      bridge.failure = error;
    }
  }

  function streamOf(batches: AsyncIterable<JsonObject[]> | JsonObject[][]): Response {
    const chunks = relay(batches);
    const stream = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const next = await chunks.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
    });
    return new Response(stream, { headers: { "content-type": "text/event-stream" } });
  }

  async function send(init: RequestInit): Promise<Response | null> {
    if (requests++ > MAX_CONTINUATIONS)
      throw new CallFault("broken_reply", "The reply was continued too often.");
    const headers = [...new Headers(init.headers)].filter(([name]) => name.startsWith("anthropic-"));
    const body = format.finishBody(JSON.parse(asString(init.body)) as JsonObject, call.target);
    const reply = await call.post(body, Object.fromEntries(headers));
    if ("batches" in reply) return streamOf(reply.batches);
    const kind = format.documentKind(reply.document);
    if (kind === "frame") return streamOf([[reply.document]]);
    if (kind === "unfinished") throw new CallFault("broken_reply", "The reply is not a finished answer.");
    call.transcript.model = asString(reply.document.model);
    document = reply.document;
    return null;
  }

  async function fetch(_url: unknown, init: RequestInit = {}): Promise<Response> {
    if (bridge.holdsDocument) return Response.json(document);
    const response = await send(init).catch((error: unknown) => {
      bridge.failure = error;
      throw error;
    });
    if (response !== null) return response;
    bridge.holdsDocument = true;
    throw new Error("The reply is plain JSON.");
  }

  return bridge;
}
