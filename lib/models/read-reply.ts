import { StringDecoder } from "node:string_decoder";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { CallFault } from "./call-fault";
import type { GuardedResponse } from "./guarded-client";
import { asObjects, isObject, type JsonObject, parseJson } from "./json";
import { networkFault } from "./network-fault";
import { readText } from "./read-text";
import { errorIn, MAX_ERROR_BYTES, ServerError } from "./server-error";

const DRAIN_MS = 250;

/** A stream's frames come in batches, one for each read of the socket. */
export type Reply = { document: JsonObject } | { batches: AsyncIterable<JsonObject[]> | JsonObject[][] };

async function* decode({ body }: GuardedResponse, maxBytes: number): AsyncGenerator<string> {
  const decoder = new StringDecoder("utf8");
  let size = 0;
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) break;
      yield decoder.write(chunk);
    }
  } catch (error) {
    throw new CallFault("broken_reply", "The connection broke during the reply.", networkFault(error).detail);
  }
  if (size > maxBytes) {
    throw new CallFault(
      "broken_reply",
      `The reply passed the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    );
  }
}

/** Lets the last bytes arrive, so that the connection can be used again, but does not wait for them. */
export function release({ body }: GuardedResponse): void {
  if (body.readableEnded || body.destroyed) return;
  const timer = setTimeout(() => body.destroy(), DRAIN_MS).unref();
  body.once("close", () => clearTimeout(timer)).resume();
}

function checked(frame: JsonObject, { headers }: GuardedResponse): JsonObject {
  const error = errorIn(frame);
  // Only the error is kept: the rest of the frame may hold a part of the answer.
  if (error !== undefined) throw new ServerError(null, JSON.stringify({ error }), headers);
  return frame;
}

async function* readFrames(
  start: string,
  rest: AsyncGenerator<string>,
  response: GuardedResponse,
): AsyncGenerator<JsonObject[]> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  let seen = 0;
  try {
    for (let next: IteratorResult<string> = { value: start }; ; next = await rest.next()) {
      // Some servers leave out the blank line after the last frame.
      parser.feed(next.done ? "\n\n" : next.value);
      const frames: JsonObject[] = [];
      for (const { event, data } of events.splice(0)) {
        seen += 1;
        const frame = parseFrame(data);
        if (isObject(frame) && event !== "error") frames.push(checked(frame, response));
        else if (event === "error") throw new ServerError(null, data, response.headers);
        else if (!/^(null|ping|keep-?alive)?$/i.test(data.trim()) && event !== "ping") {
          yield frames;
          if (data.trim() === "[DONE]") return;
          throw new CallFault("broken_reply", "A frame of the stream is not JSON.", data);
        }
      }
      if (frames.length > 0) yield frames;
      if (next.done) break;
    }
  } finally {
    await rest.return(undefined);
  }
  if (seen === 0)
    throw new CallFault("broken_reply", "The reply is neither a stream nor JSON.", start || null);
}

/** Spares each stream the cost of a thrown error at `[DONE]`. */
function parseFrame(data: string): unknown {
  return data === "[DONE]" ? undefined : parseJson(data);
}

/** Goes by the first character, since servers mislabel both streams and JSON. Throws what the server reports. */
export async function readReply(response: GuardedResponse, maxBytes: number): Promise<Reply> {
  if (response.status < 200 || response.status >= 300) {
    const { text } = await readText(response.body, MAX_ERROR_BYTES).catch(() => ({ text: "" }));
    throw new ServerError(response.status, text, response.headers);
  }
  const pieces = decode(response, maxBytes);
  let text = "";
  while (text === "") {
    const next = await pieces.next();
    if (next.done) break;
    text = next.value.trimStart();
  }
  if (!/^[{[]/.test(text)) return { batches: readFrames(text, pieces, response) };

  for await (const piece of pieces) text += piece;
  const document = parseJson(text);
  if (document === undefined) throw new CallFault("broken_reply", "The reply is not valid JSON.", text);
  if (isObject(document)) return { document: checked(document, response) };
  return { batches: [asObjects(document).map((frame) => checked(frame, response))] };
}
