import { z } from "zod";
import { kindOf } from "@/lib/core/kinds";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import type { Progress } from "@/lib/packs/pack";
import { URL_NAME, URL_NAME_RULE } from "@/lib/packs/split-names";
import { withPack } from "@/lib/packs/with-pack";
import type { ImportReport } from "./import-report";
import { planImport } from "./plan-import";
import { reportSplit, splitWarnings } from "./report-split";
import { storeImages } from "./store-images";
import { storePack } from "./store-pack";
import { storeTexts } from "./store-texts";
import { visibilitySchema } from "./visibility";

export const importPackSchema = z.strictObject({
  benchmark: z.string().regex(URL_NAME, URL_NAME_RULE),
  split: z.string().regex(URL_NAME, URL_NAME_RULE).optional(),
  visibility: visibilitySchema.optional(),
  dry_run: z.boolean().default(false),
  title: label(200).optional(),
});

/** Set by the calling code, never by a request. */
export interface ImportInternals {
  /** The pack is the model-written example. */
  example?: boolean;
  /** What messages call an upload, whose path is a temporary one. */
  name?: string;
  onProgress?: (progress: Progress) => void;
}

/** `path` is on this host, and must never come from a request. */
export async function importPack(
  ctx: Context,
  path: string,
  input: unknown,
  { example = false, name, onProgress }: ImportInternals = {},
): Promise<ImportReport> {
  requireMaintainer(ctx.actor);
  const { split, dry_run, ...asked } = parseInput(importPackSchema, input);
  const request = { ...asked, example };

  return withPack(path, { split, name, onProgress }, async (pack) => {
    // Planned first in any case, so that a refused import stores no image.
    let plan = await planImport(ctx.db, pack, request);
    if (!dry_run) {
      await storeTexts(ctx.pool, pack.textFiles, onProgress);
      await storeImages(ctx.pool, pack.images, onProgress);
      plan = await storePack(ctx, pack, request);
    }
    const splits = plan.splits.map((splitPlan) => ({
      plan: splitPlan,
      report: reportSplit(kindOf(pack), splitPlan),
    }));
    return {
      benchmark: request.benchmark,
      title: plan.title,
      format: pack.format,
      dry_run,
      changed: plan.changed,
      warnings: [
        ...plan.warnings,
        ...pack.warnings,
        ...splits.flatMap((each) => splitWarnings(each.plan, each.report)),
      ],
      splits: splits.map(({ report }) => report),
    };
  });
}
