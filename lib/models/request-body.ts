import { randomBytes } from "node:crypto";
import { type ImageData, joinText, type Prompt, text } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import type { JsonObject } from "./json";

/** Anthropic and Gemini reject an empty message. All formats get the stand-in, so that all models see the same. */
export const NO_ANSWER = "(no answer)";

/** Random and never sent, so no text in a prompt can imitate it. */
const MARK = randomBytes(16).toString("hex");

export interface PreparedPrompt {
  /** Each image's `base64` is a short stand-in. */
  prompt: Prompt<ImageData>;
  /** Serialises a body made from that prompt, with the real images in it. */
  encode(body: JsonObject): Buffer;
}

/** Base64 needs no escaping, so megabytes of figures are copied into the body rather than serialised. */
export function preparePrompt({ system, messages }: Prompt<ImageData>): PreparedPrompt {
  const images: string[] = [];
  const prepared = messages.map(({ role, parts }) => {
    const kept = joinText(parts)
      .filter((part) => part.type === "image" || /\S/.test(part.text))
      .map((part) =>
        part.type === "text" ? part : { ...part, base64: `${MARK}${images.push(part.base64) - 1}${MARK}` },
      );
    return { role, parts: kept.length > 0 ? kept : [text(NO_ANSWER)] };
  });

  function encode(body: JsonObject): Buffer {
    const json = JSON.stringify(body);
    if (images.length === 0) return Buffer.from(json);
    const pieces = json
      .split(MARK)
      .map((piece, index) =>
        index % 2 === 0 ? Buffer.from(piece) : required(images[Number(piece)], "an image"),
      );
    const encoded = Buffer.allocUnsafe(pieces.reduce((size, piece) => size + piece.length, 0));
    let offset = 0;
    for (const piece of pieces) {
      offset +=
        typeof piece === "string" ? encoded.write(piece, offset, "latin1") : piece.copy(encoded, offset);
    }
    return encoded;
  }

  return { prompt: { system: system || null, messages: prepared }, encode };
}
