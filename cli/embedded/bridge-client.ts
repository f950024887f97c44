import type { Socket } from "node:net";
import type { Parameters, Session } from "./session";
import { greeting, readStartup } from "./startup";
import type { StatementCache } from "./statement-cache";
import { StatementNames } from "./statement-names";
import { afterString, BODY, message, MessageReader, stringAt, typeOf } from "./wire";

const LISTEN = /(?:^|;)\s*(un)?listen\s+(?:"([^"]+)"|([\w$]+|\*))/gim;

/** Query, Sync and Flush: the messages after which a client waits for replies. */
const ENDS_BATCH = ["Q", "S", "H"];

export interface BridgeHost {
  session: Session;
  cache: StatementCache;
  serverVersion: string;
  /** Makes the session listen to every channel that any client wants. */
  listenAgain(): Promise<void>;
  /** The session can no longer be trusted. */
  onBroken(error: unknown): void;
}

function sqlOf(request: Buffer): string {
  if (typeOf(request) === "Q") return stringAt(request, BODY);
  return typeOf(request) === "P" ? stringAt(request, afterString(request, BODY)) : "";
}

/** One connection. It holds the session from its first message until it is idle outside a transaction. */
export class BridgeClient {
  readonly channels = new Set<string>();
  private readonly reader = new MessageReader();
  private readonly statements = new StatementNames();
  private parameters: Parameters | null = null;
  private batch: Buffer[] = [];
  private work = Promise.resolve();
  private release: (() => void) | null = null;
  /** Command tags since the session was taken: they say which of its state has changed. */
  private readonly tags = new Set<string>();

  constructor(
    readonly socket: Socket,
    private readonly host: BridgeHost,
  ) {
    socket.on("error", () => undefined);
    socket.on("close", () => this.enqueue(() => this.leave()));
    socket.on("data", (chunk) => {
      try {
        this.receive(chunk);
      } catch {
        socket.destroy();
      }
    });
  }

  private enqueue(step: () => Promise<void>): void {
    this.work = this.work.then(step).catch(this.host.onBroken);
  }

  private receive(chunk: Buffer): void {
    this.reader.push(chunk);
    for (let next; (next = this.reader.next(this.parameters !== null));) {
      if (this.parameters === null) this.start(next);
      else if (typeOf(next) === "X") this.enqueue(async () => void this.socket.end());
      else this.collect(next);
    }
  }

  private start(packet: Buffer): void {
    const startup = readStartup(packet);
    if (startup.kind === "unsupported") return void this.socket.destroy();
    if (startup.kind === "encryption") return void this.socket.write("N");
    this.parameters = startup.parameters;
    this.socket.write(greeting(this.host.serverVersion));
  }

  private collect(request: Buffer): void {
    this.batch.push(this.statements.rewrite(request));
    if (!ENDS_BATCH.includes(typeOf(request))) return;
    const requests = this.batch.splice(0);
    this.enqueue(() => this.run(requests, typeOf(request) !== "H"));
  }

  private async take(): Promise<boolean> {
    if (this.release !== null) return true;
    this.release = await this.host.session.acquire();
    try {
      await this.host.session.useParameters(this.parameters ?? {});
      return true;
    } catch {
      this.socket.end(message("E", "SFATAL", "C22023", "Minvalid connection options", ""));
      this.giveBack();
      return false;
    }
  }

  private giveBack(): void {
    this.tags.clear();
    this.release?.();
    this.release = null;
  }

  private async run(requests: Buffer[], expectsReady: boolean): Promise<void> {
    if (!(await this.take())) return;
    const all = await this.host.cache.exchange(requests, JSON.stringify(this.parameters));
    // PGlite may also say ReadyForQuery straight after an error, where Postgres waits for Sync.
    const replies = all.filter((reply) => typeOf(reply) !== "Z");
    const ready = expectsReady ? all.findLast((reply) => typeOf(reply) === "Z") : null;
    if (ready === undefined) throw new Error("Missing ReadyForQuery from the embedded database.");
    for (const reply of replies) if (typeOf(reply) === "C") this.tags.add(stringAt(reply, BODY));
    if (this.tags.has("LISTEN") || this.tags.has("UNLISTEN")) this.trackChannels(requests);
    this.socket.write(Buffer.concat(ready === null ? replies : [...replies, ready]));
    if (ready?.toString("latin1", BODY) !== "I") return;
    if (this.tags.has("SET") || this.tags.has("RESET")) {
      this.parameters = await this.host.session.readParameters();
    }
    if (this.tags.has("UNLISTEN")) await this.host.listenAgain();
    this.giveBack();
  }

  private trackChannels(requests: Buffer[]): void {
    for (const [, stop, quoted, bare = ""] of requests.map(sqlOf).join(";").matchAll(LISTEN)) {
      const channel = quoted ?? bare.toLowerCase();
      if (stop === undefined) this.channels.add(channel);
      else if (bare === "*") this.channels.clear();
      else this.channels.delete(channel);
    }
  }

  private async leave(): Promise<void> {
    const { session } = this.host;
    if (this.release !== null) await session.abandon();
    const closing = this.statements.closeAll();
    if (closing.length > 0) {
      this.release ??= await session.acquire();
      await session.exchange([...closing, message("S")]);
    }
    this.giveBack();
  }
}
