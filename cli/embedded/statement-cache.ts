import { LRUCache } from "lru-cache";
import type { Session } from "./session";
import { afterString, BODY, message, stringAt, typeOf } from "./wire";

const MAX_STATEMENTS = 400;
const MAX_SQL_BYTES = 10_000;
/** A slower statement gains little by being kept, and may be slow because its plan was made for smaller tables. */
const SLOW_MS = 50;
/** Any other command may change the tables or types that a kept statement was parsed for. */
const KEEPS_SCHEMA =
  /^(SELECT|INSERT|UPDATE|DELETE|BEGIN|COMMIT|ROLLBACK|SAVEPOINT|RELEASE|SET|SHOW|LISTEN|UNLISTEN|NOTIFY)\b/;

/** Parse, Bind, Describe, Execute and Sync with no names, which is how `pg` sends a query that has values. */
function isOneOff(requests: Buffer[]): requests is [Buffer, Buffer, ...Buffer[]] {
  const [parse, bind] = requests;
  return (
    requests.map(typeOf).join("") === "PBDES" &&
    parse?.[BODY] === 0 &&
    parse.length <= MAX_SQL_BYTES &&
    bind?.[afterString(bind, BODY)] === 0
  );
}

/**
 * Keeps the statements that clients send again and again, since parsing and planning a small query takes
 * PGlite longer than running it. Clients get the same replies as without it, unless a table changes unseen, as
 * from inside a function: its kept statement then fails once, and is dropped.
 */
export class StatementCache {
  private issued = 0;
  private dropped: string[] = [];
  private readonly names = new LRUCache<string, string>({
    max: MAX_STATEMENTS,
    dispose: (name) => void this.dropped.push(name),
  });
  /** The open transaction has changed the schema, and may yet be rolled back. */
  private schemaUnsettled = false;

  constructor(private readonly session: Session) {}

  /** For the session's holder. Statements are shared only within a `scope`, since settings decide how SQL is read. */
  async exchange(requests: Buffer[], scope: string): Promise<Buffer[]> {
    const replies =
      isOneOff(requests) && !this.schemaUnsettled
        ? await this.exchangeByName(requests, scope)
        : await this.session.exchange(requests);
    if (replies.some((reply) => typeOf(reply) === "C" && !KEEPS_SCHEMA.test(stringAt(reply, BODY)))) {
      this.names.clear();
      this.schemaUnsettled = true;
    }
    const last = replies.at(-1);
    if (last !== undefined && typeOf(last) === "Z" && last.toString("latin1", BODY) === "I") {
      this.schemaUnsettled = false;
    }
    return replies;
  }

  private async exchangeByName(
    [parse, bind, ...rest]: [Buffer, Buffer, ...Buffer[]],
    scope: string,
  ): Promise<Buffer[]> {
    const sqlAndTypes = parse.subarray(BODY + 1);
    const key = `${scope}\0${sqlAndTypes.toString("latin1")}`;
    const kept = this.names.get(key);
    const name = kept ?? `kept_${++this.issued}`;
    if (kept === undefined) this.names.set(key, name);
    const closes = this.dropped.splice(0).map((old) => message("C", `S${old}`));
    const portalEnd = afterString(bind, BODY);

    const started = performance.now();
    const answered = await this.session.exchange([
      ...closes,
      ...(kept === undefined ? [message("P", name, sqlAndTypes)] : []),
      message("B", bind.subarray(BODY, portalEnd), name, bind.subarray(portalEnd + 1)),
      ...rest,
    ]);
    const replies = answered.slice(closes.length);
    if (performance.now() - started > SLOW_MS || replies.some((reply) => typeOf(reply) === "E")) {
      this.names.delete(key);
    }
    return kept === undefined ? replies : [message("1"), ...replies];
  }
}
