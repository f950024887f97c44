import { z } from "zod";
import { containing } from "@/lib/operations/containing";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { exposureRows, exposureRowSchema } from "./exposure-rows";

export const exposureQuerySchema = z.object({
  search: z
    .string()
    .trim()
    .max(200)
    .optional()
    .describe("Part of an organisation, host, model or problem id"),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().optional(),
});

export const exposureListSchema = z.object({
  exposures: z.array(exposureRowSchema),
  next_cursor: z.string().nullable(),
});

export async function listExposures(
  ctx: Context,
  input: unknown,
): Promise<z.infer<typeof exposureListSchema>> {
  requireMaintainer(ctx.actor);
  const { search = "", limit, cursor } = parseInput(exposureQuerySchema, input);
  const has = containing(search);
  const matches = [
    { host: has },
    { model: has },
    { problemId: has },
    { run: { organization: { name: has } } },
  ];
  const rows = await exposureRows(
    ctx.db,
    { runId: { lt: cursor }, OR: search ? matches : undefined },
    limit + 1,
  );
  const exposures = rows.slice(0, limit);
  return { exposures, next_cursor: rows.length > limit ? (exposures.at(-1)?.run ?? null) : null };
}
