import { readFile } from "node:fs/promises";
import type pg from "pg";
import type { Progress } from "@/lib/packs/pack";

/** Like images: in short statements outside any transaction, and reached only through a version that names them. */
export async function storeTexts(
  pool: pg.Pool,
  files: string[],
  onProgress?: (progress: Progress) => void,
): Promise<void> {
  for (const [index, file] of files.entries()) {
    await pool.query(
      `INSERT INTO "Passage" SELECT * FROM json_populate_recordset(NULL::"Passage", $1) ORDER BY hash ON CONFLICT DO NOTHING`,
      [await readFile(file, "utf8")],
    );
    onProgress?.({ stage: "storing_texts", done: index + 1, total: files.length });
  }
}
