import type { PGlite } from "@electric-sql/pglite";
import { BODY, message, splitMessages, stringAt, typeOf } from "./wire";

/** Run-time parameters by name, such as search_path. */
export type Parameters = Record<string, string>;

const NOTIFICATION_CHANNEL = BODY + 4;
const FIRST_COLUMN = BODY + 6;

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** PGlite's one session, lent to one holder at a time in order of arrival. */
export class Session {
  onNotification: (channel: string, notification: Buffer) => void = () => undefined;
  private queue: Promise<void> = Promise.resolve();
  private parameters: string | null = "{}";

  constructor(private readonly database: PGlite) {}

  /** Resolves, when the session is free, to the function that gives it back. */
  acquire(): Promise<() => void> {
    return new Promise((granted) => {
      this.queue = this.queue.then(() => new Promise((release) => granted(release)));
    });
  }

  /** The replies, less notifications: those belong to whoever listens, not to the holder. */
  async exchange(requests: Buffer[]): Promise<Buffer[]> {
    const chunks: Buffer[] = [];
    await this.database.execProtocolRawStream(Buffer.concat(requests), {
      // The bytes are a view of WebAssembly memory, which the next write reuses.
      onRawData: (bytes) => void chunks.push(Buffer.from(bytes)),
    });
    const replies: Buffer[] = [];
    for (const reply of splitMessages(Buffer.concat(chunks))) {
      if (typeOf(reply) === "A") this.onNotification(stringAt(reply, NOTIFICATION_CHANNEL), reply);
      else replies.push(reply);
    }
    return replies;
  }

  /** The first column of each row. */
  async query(sql: string): Promise<string[]> {
    const replies = await this.exchange([message("Q", sql)]);
    const failure = replies.find((reply) => typeOf(reply) === "E");
    if (failure !== undefined) throw new Error(failure.toString("utf8", BODY).replaceAll("\0", " "));
    return replies.filter((reply) => typeOf(reply) === "D").map((row) => row.toString("utf8", FIRST_COLUMN));
  }

  async useParameters(parameters: Parameters): Promise<void> {
    const wanted = JSON.stringify(parameters);
    if (wanted === this.parameters) return;
    const calls = Object.entries(parameters).map(
      ([name, value]) => `set_config(${literal(name)}, ${literal(value)}, false)`,
    );
    this.parameters = null;
    await this.query(calls.length === 0 ? "RESET ALL" : `RESET ALL; SELECT ${calls.join(", ")}`);
    this.parameters = wanted;
  }

  /** What the holder has set. */
  async readParameters(): Promise<Parameters> {
    const [json = "{}"] = await this.query(
      `SELECT coalesce(json_object_agg(name, setting), '{}') FROM pg_settings
       WHERE source = 'session' AND name NOT LIKE 'transaction%'`,
    );
    this.parameters = null;
    return JSON.parse(json) as Parameters;
  }

  /** Undoes whatever the holder left open. The first message fails, since Sync alone would commit. */
  async abandon(): Promise<void> {
    await this.exchange([message("D", "Pno such portal"), message("S")]);
    await this.query("ROLLBACK");
    this.parameters = null;
  }
}
