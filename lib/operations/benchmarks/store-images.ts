import type pg from "pg";
import type { Progress, StagedImage } from "@/lib/packs/pack";

/**
 * One short statement an image, outside any transaction, so that the site keeps answering. An image is reached
 * only through a version that names its hash, so those of an import that then fails are never seen.
 */
export async function storeImages(
  pool: pg.Pool,
  images: StagedImage[],
  onProgress?: (progress: Progress) => void,
): Promise<void> {
  const { rows } = await pool.query<{ hash: string }>(`SELECT hash FROM "Image" WHERE hash = ANY($1)`, [
    images.map(({ hash }) => hash),
  ]);
  const stored = new Set(rows.map(({ hash }) => hash));
  const fresh = images.filter(({ hash }) => !stored.has(hash));
  for (const [index, image] of fresh.entries()) {
    await pool.query(
      `INSERT INTO "Image" (hash, "mediaType", width, height, bytes) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT DO NOTHING`,
      [image.hash, image.mediaType, image.width, image.height, await image.read()],
    );
    onProgress?.({ stage: "storing_images", done: index + 1, total: fresh.length });
  }
}
