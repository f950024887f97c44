import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findCurrentSplit } from "./find-benchmark";
import type { splitSettingsSchema } from "./get-benchmark-settings";

const HOURS_IN_A_YEAR = 8760;

export const splitChangeSchema = z.strictObject({
  open: z.boolean().optional().describe("Whether vendors may submit. Runs already submitted carry on."),
  deadline_hours: z
    .number("must be a number of hours")
    .positive("must be more than 0")
    .max(HOURS_IN_A_YEAR, `must be at most ${HOURS_IN_A_YEAR}`)
    .optional()
    .describe("How long a run that starts from now on may take to answer, where the split is not public"),
});

export async function updateSplit(
  ctx: Context,
  slug: string,
  name: string,
  input: unknown,
): Promise<z.infer<typeof splitSettingsSchema>> {
  requireMaintainer(ctx.actor);
  return ctx.db.$transaction(async (tx) => {
    const { id, benchmarkId } = await findCurrentSplit(tx, slug, name);
    const change = parseInput(splitChangeSchema, input);
    const { visibility, open, deadlineHours } = await tx.split.update({
      where: { id },
      data: { open: change.open, deadlineHours: change.deadline_hours },
    });
    await audit(tx, ctx.actor, "benchmark.update_split", benchmarkId, { split: name, ...change });
    return { name, visibility, open, deadline_hours: deadlineHours };
  });
}
