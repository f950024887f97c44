import type { Readable } from "node:stream";

/** Reads a reply's body, and hangs up once it passes `maxBytes`. */
export async function readText(
  body: Readable,
  maxBytes: number,
): Promise<{ text: string; complete: boolean }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { text: Buffer.concat(chunks).toString("utf8", 0, maxBytes), complete: size <= maxBytes };
}
