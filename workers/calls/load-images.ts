import { LRUCache } from "lru-cache";
import type pg from "pg";
import type { ImageData, Prompt } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";

const CACHE_BYTES = 96 * 2 ** 20;

export type ImageLoader = (prompt: Prompt) => Promise<Prompt<ImageData>>;

/** Swaps a prompt's image hashes for their bytes. Calls that need the same image share one read and one copy. */
export function imageLoader(pool: pg.Pool): ImageLoader {
  const images = new LRUCache<string, ImageData>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ base64 }) => base64.length,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const { rows } = await pool.query<{ mediaType: ImageData["mediaType"]; bytes: Buffer }>(
        `SELECT "mediaType", bytes FROM "Image" WHERE hash = $1`,
        [hash],
      );
      const { mediaType, bytes } = required(rows[0], "image");
      return { type: "image", mediaType, base64: bytes.toString("base64") };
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
