import pg from "pg";

/** Prisma sends a transaction's queries without waiting for each other, which pg warns of and will come to refuse. */
export class SerialClient extends pg.Client {
  private last: Promise<unknown> = Promise.resolve();

  override query = ((...args: unknown[]): unknown => {
    const send = (): unknown => Reflect.apply(pg.Client.prototype.query, this, args);
    const hasCallback = typeof args.at(-1) === "function";
    if (hasCallback || "submit" in Object(args[0])) return send();
    const result = this.last.then(send);
    this.last = result.catch(() => undefined);
    return result;
  }) as pg.Client["query"];
}
