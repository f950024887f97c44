import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { cutAfter, type Exchange, openStream, sendJson } from "./exchange";
import type { SimAnswer } from "./player";

const MAX_SPLITS = 6;
const BLANKS = ": processing\n\n\n\ndata:\n\n";

/** Cuts the first line, then inside multi-byte characters, and pauses so that each piece is read alone. */
async function sendSplit(response: ServerResponse, stream: string): Promise<void> {
  const bytes = Buffer.from(stream);
  let from = 0;
  for (let at = 3, splits = 0; at < bytes.length && splits < MAX_SPLITS; at++) {
    const continuesCharacter = (bytes.readUInt8(at) & 0xc0) === 0x80;
    if (splits > 0 && !continuesCharacter) continue;
    response.write(bytes.subarray(from, at));
    from = at;
    splits += 1;
    await sleep(2);
  }
  response.end(bytes.subarray(from));
}

export async function sendAnswer(exchange: Exchange, answer: SimAnswer): Promise<void> {
  const { wire, request, response } = exchange;
  const played = exchange.play(answer);
  if (!exchange.stream || answer.quirk === "plain_json")
    return sendJson(response, 200, wire.document(played));

  const { content, ending } = wire.stream(played, request.body);
  const noise = answer.quirk === "noisy_stream" ? BLANKS + wire.noise.join("") : "";
  const frames = noise + [...content, ...ending].join(noise);
  openStream(response);
  if (answer.quirk === "reset_after_finish") cutAfter(response, frames);
  else if (answer.quirk === "split_characters") await sendSplit(response, frames + wire.done);
  else if (answer.quirk === "crlf") response.end((frames + wire.done).replaceAll("\n", "\r\n"));
  else response.end(frames + wire.done);
}
