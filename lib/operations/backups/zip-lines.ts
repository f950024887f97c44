import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";

/** An entry's lines that are not blank. The checksum is compared after the last, since yauzl leaves that to its caller. */
export async function* zipLines(zip: ZipFile, entry: Entry): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let checksum = 0;
  let begun = "";
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    const [first = "", ...later] = decoder.decode(chunk, { stream: true }).split("\n");
    const lines = [begun + first, ...later];
    begun = lines.pop() ?? "";
    yield* lines.filter((line) => /\S/.test(line));
  }
  if (checksum !== entry.crc32) throw new Error("Wrong checksum");
  begun += decoder.decode();
  if (/\S/.test(begun)) yield begun;
}
