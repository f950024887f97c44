import { required } from "@/lib/core/required";
import { jsonRecords, type JsonRecord } from "./json-records";
import { inMebibytes, LIMITS } from "./limits";
import type { PackReader } from "./pack-reader";
import { textLines, utf16Order } from "./text-lines";

const BLOCK_BYTES = 2 ** 20;
const NEWLINE = 0x0a;

/** Blocks of whole lines. */
async function* blocksOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const end = size + chunk.length < BLOCK_BYTES ? -1 : chunk.lastIndexOf(NEWLINE);
    if (end >= 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end + 1)]);
      [held, size] = [[], 0];
    }
    held.push(chunk.subarray(end + 1));
    size += chunk.length - end - 1;
    if (size > LIMITS.textBytes) throw new Error(`a line is over ${inMebibytes(LIMITS.textBytes)}`);
  }
  yield Buffer.concat(held);
}

/** UTF-16 and one indented JSON value cannot be cut at any line end, and are read whole. */
function cutsAtLines(start: Buffer): boolean {
  return utf16Order(start) === null && !/^\s*(\[|\{\s*$)/.test(textLines(start).next().value?.text ?? "");
}

/** The records of a JSON Lines file of any size, with a megabyte or so in memory. `onRead` is told the bytes so far. */
export async function* streamRecords(
  reader: PackReader,
  path: string,
  onRead: (done: number, total: number) => void,
): AsyncGenerator<JsonRecord> {
  const { size, chunks } = required(reader.source.files.get(path), "file of a pack");
  let [done, lines] = [0, 0];
  try {
    for await (const block of chunks && size > BLOCK_BYTES ? blocksOf(chunks()) : []) {
      if (done === 0 && !cutsAtLines(block)) break;
      yield* jsonRecords(block, path, reader.findings, lines);
      for (let at = block.indexOf(NEWLINE); at >= 0; at = block.indexOf(NEWLINE, at + 1)) lines++;
      onRead((done += block.length), size);
    }
  } catch (error) {
    return reader.findings.fault({ file: path }, `cannot be read: ${(error as Error).message}`);
  }
  if (done === 0) yield* await reader.records(path);
}
