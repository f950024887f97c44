import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient, type Prisma } from "./generated/client";
import type { Log } from "./log";

export type Database = PrismaClient;

/** A transaction, or the client outside one. Inside a transaction never use the outer client. */
export type Queryable = Prisma.TransactionClient;

export function openPool(config: pg.PoolConfig, log: Log): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: 30_000, keepAlive: true, ...config });
  pool.on("error", (error) => log.debug({ error }, "an idle database connection was lost"));
  // A connection lost while checked out rejects its query as well; with no listener it would end the process.
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool;
}

export function openDatabase(pool: pg.Pool): Database {
  return new PrismaClient({
    adapter: new PrismaPg(pool),
    errorFormat: "minimal",
    // The embedded database runs one transaction at a time, so one may wait behind an import.
    transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  });
}

/** Core's interfaces are plain JSON, which Prisma's types cannot see. */
export function toJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

/** For a column that only `toJson` of the same type has written. */
export function fromJson<T>(value: Prisma.JsonValue): T {
  return value as T;
}
