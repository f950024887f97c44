import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { type ImageData, joinText, type Prompt, text } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import type { JsonObject } from "./json";

/** Anthropic and Gemini reject an empty message. All formats get the stand-in, so that all models see the same. */
const NO_ANSWER = "(no answer)";

/** Random and never sent, so no text in a prompt can imitate it. */
const MARK = randomBytes(16).toString("hex");

/** An image that is read only as it is sent, so that a call holds one at a time and none while it waits. */
export interface LazyImage extends Omit<ImageData, "base64"> {
  /** Of the base64 that `read` gives. */
  length: number;
  read(): Promise<Buffer>;
}

export type SendableImage = ImageData | LazyImage;

export interface PreparedPrompt {
  /** Each image's `base64` is a short stand-in. */
  prompt: Prompt<ImageData>;
  /** Serialises a body made from that prompt, with the real images in it. */
  encode(body: JsonObject): { length: number; content: Buffer | Readable };
}

async function* chunksOf(pieces: (Buffer | LazyImage)[]): AsyncGenerator<Buffer> {
  for (const piece of pieces) yield Buffer.isBuffer(piece) ? piece : await piece.read();
}

/** Base64 needs no escaping, so megabytes of figures are streamed into the body rather than serialised. */
export function preparePrompt({ system, messages }: Prompt<SendableImage>): PreparedPrompt {
  const images: (Buffer | LazyImage)[] = [];
  function standIn(image: SendableImage): ImageData {
    const count = images.push("base64" in image ? Buffer.from(image.base64, "latin1") : image);
    return { type: "image", mediaType: image.mediaType, base64: `${MARK}${count - 1}${MARK}` };
  }
  const prepared = messages.map(({ role, parts }) => {
    const kept = joinText(parts)
      .filter((part) => part.type === "image" || /\S/.test(part.text))
      .map((part) => (part.type === "text" ? part : standIn(part)));
    return { role, parts: kept.length > 0 ? kept : [text(NO_ANSWER)] };
  });

  const encode: PreparedPrompt["encode"] = (body) => {
    const json = JSON.stringify(body);
    if (images.length === 0) {
      const content = Buffer.from(json);
      return { length: content.length, content };
    }
    const pieces = json
      .split(MARK)
      .map((piece, at) => (at % 2 === 0 ? Buffer.from(piece) : required(images[Number(piece)], "an image")));
    return {
      length: pieces.reduce((sum, { length }) => sum + length, 0),
      content: Readable.from(chunksOf(pieces), { objectMode: false }),
    };
  };

  return { prompt: { system: system || null, messages: prepared }, encode };
}
