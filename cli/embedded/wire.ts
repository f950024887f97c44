/** Postgres's wire format: https://www.postgresql.org/docs/current/protocol-message-formats.html */

/** A message is one byte of type, then four of length, then its body. */
export const BODY = 5;

export function message(type: string, ...parts: (string | Uint8Array)[]): Buffer {
  const body = parts.map((part) => (typeof part === "string" ? Buffer.from(`${part}\0`) : part));
  const whole = Buffer.concat([Buffer.alloc(BODY, type), ...body]);
  whole.writeInt32BE(whole.length - 1, 1);
  return whole;
}

export function typeOf(whole: Buffer): string {
  return String.fromCharCode(whole.readUInt8(0));
}

/** The offset just after the string that starts at `start`. */
export function afterString(whole: Buffer, start: number): number {
  const end = whole.indexOf(0, start);
  if (end < 0) throw new Error("Missing the end of a string in a message.");
  return end + 1;
}

export function stringAt(whole: Buffer, start: number): string {
  return whole.toString("utf8", start, afterString(whole, start) - 1);
}

export function splitMessages(bytes: Buffer): Buffer[] {
  const messages: Buffer[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    messages.push(bytes.subarray(start, end));
    start = end;
  }
  return messages;
}

/** Cuts a client's stream into messages, copying a large one once rather than once a chunk. */
export class MessageReader {
  private chunks: Buffer[] = [];
  private size = 0;

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** Null until a whole message has come. Start-up packets have no type byte. */
  next(typed: boolean): Buffer | null {
    const offset = typed ? 1 : 0;
    const length = this.front(offset + 4)?.readInt32BE(offset);
    if (length === undefined) return null;
    if (length < 4) throw new Error("Missing a valid length in a message.");
    const end = offset + length;
    const front = this.front(end);
    if (front === null) return null;
    this.chunks[0] = front.subarray(end);
    this.size -= end;
    return front.subarray(0, end);
  }

  private front(needed: number): Buffer | null {
    if (this.size < needed) return null;
    if ((this.chunks[0]?.length ?? 0) < needed) this.chunks = [Buffer.concat(this.chunks)];
    return this.chunks[0] ?? null;
  }
}
