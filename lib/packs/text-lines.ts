import { isUtf8 } from "node:buffer";

export interface TextLine {
  line: number;
  /** Null when its bytes are not text in the file's encoding. */
  text: string | null;
}

/** JSON starts with ASCII, so without a byte-order mark a zero byte gives UTF-16 away. */
export function utf16Order(bytes: Buffer): "le" | "be" | null {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "be";
  return null;
}

function* utf8Lines(bytes: Buffer): Generator<string | null> {
  let start = 0;
  for (let at = 0; at <= bytes.length; at++) {
    if (at < bytes.length && bytes[at] !== 0x0a && bytes[at] !== 0x0d) continue;
    const line = bytes.subarray(start, at);
    yield isUtf8(line) ? line.toString("utf8") : null;
    if (bytes[at] === 0x0d && bytes[at + 1] === 0x0a) at++;
    start = at + 1;
  }
}

function utf16Lines(bytes: Buffer, order: "le" | "be"): (string | null)[] {
  if (bytes.length % 2 !== 0) return [null];
  const little = order === "le" ? bytes : Buffer.from(bytes).swap16();
  // A second zero byte in a row is UTF-32, or no text at all.
  return little
    .toString("utf16le")
    .split(/\r\n|\r|\n/)
    .map((line) => (line.includes("\0") ? null : line));
}

/**
 * The lines of a UTF-8 or UTF-16 file, whatever its line ends. Other encodings are not guessed at: a wrong guess
 * would change a benchmark's text without a word.
 */
export function* textLines(bytes: Buffer): Generator<TextLine> {
  const order = utf16Order(bytes);
  let line = 0;
  for (const text of order === null ? utf8Lines(bytes) : utf16Lines(bytes, order)) {
    // Files that were joined end to end have a byte-order mark on later lines too.
    yield { line: ++line, text: text?.replace(/^\uFEFF+/, "") ?? null };
  }
}
