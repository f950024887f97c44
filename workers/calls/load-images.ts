import { LRUCache } from "lru-cache";
import type pg from "pg";
import type { Prompt } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import type { LazyImage } from "@/lib/models/request-body";

const CACHE_BYTES = 64 * 2 ** 20;

export type ImageLoader = (prompt: Prompt) => Promise<Prompt<LazyImage>>;

/** Calls that need the same image share one read and one copy. `persist` lets a read outlast the database's outage. */
export function imageLoader(pool: pg.Pool, persist: <T>(work: () => Promise<T>) => Promise<T>): ImageLoader {
  async function select<Row extends pg.QueryResultRow>(columns: string, hash: string): Promise<Row> {
    const { rows } = await persist(() =>
      pool.query<Row>(`SELECT ${columns} FROM "Image" WHERE hash = $1`, [hash]),
    );
    return required(rows[0], "image");
  }
  const encoded = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const { bytes } = await select<{ bytes: Buffer }>("bytes", hash);
      return Buffer.from(bytes.toString("base64"), "latin1");
    },
  });
  const images = new LRUCache<string, LazyImage>({
    max: 20_000,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const { mediaType, size } = await select<{ mediaType: LazyImage["mediaType"]; size: number }>(
        `"mediaType", octet_length(bytes) AS size`,
        hash,
      );
      return {
        type: "image",
        mediaType,
        length: 4 * Math.ceil(size / 3),
        read: () => encoded.forceFetch(hash),
      };
    },
  });

  return async ({ system, messages }) => ({
    system,
    messages: await Promise.all(
      messages.map(async ({ role, parts }) => ({
        role,
        parts: await Promise.all(
          parts.map((part) => (part.type === "text" ? part : images.forceFetch(part.hash))),
        ),
      })),
    ),
  });
}
