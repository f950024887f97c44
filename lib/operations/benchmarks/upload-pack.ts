import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import type { Progress } from "@/lib/packs/pack";
import { checkUploadSize, withUpload } from "@/lib/packs/with-upload";
import { importPack, importPackSchema } from "./import-pack";
import type { ImportReport } from "./import-report";

export type { Progress as ImportProgress };

export const uploadQuerySchema = importPackSchema.omit({ benchmark: true }).extend({
  dry_run: z.stringbool({ error: "must be true or false" }).default(false),
  name: label(255).default("upload").describe("What messages call the file"),
});

export interface Upload {
  body: ReadableStream<Uint8Array> | null;
  /** The length that the sender stated, so that too much is refused before it is sent. */
  declaredBytes: number;
  onProgress?: (progress: Progress) => void;
}

/** Nothing outlives the request: to import what a dry run has checked, send it again, to any host. */
export async function uploadPack(
  ctx: Context,
  slug: string,
  input: unknown,
  upload: Upload,
): Promise<ImportReport> {
  requireMaintainer(ctx.actor);
  const { name, ...query } = parseInput(uploadQuerySchema, input);
  const request = parseInput(importPackSchema, { ...query, benchmark: slug });
  checkUploadSize(upload.declaredBytes);
  if (upload.body === null)
    throw new ArgusError("invalid", "Send the zip or JSON Lines file as the request's body.");
  return withUpload(upload.body, (file) =>
    importPack(ctx, file, request, { name, onProgress: upload.onProgress }),
  );
}
