import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import { audit } from "@/lib/operations/audit";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import type { Context } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { lockRun } from "@/lib/operations/runs/find-run";
import { startRun } from "@/lib/operations/runs/start-run";
import { CHECKED_ONCE, getPrivateCheck, type PrivateCheck } from "./get-private-check";
import { planChecks } from "./plan-checks";

export const checkRequestSchema = z.strictObject({
  split: z.string().optional().describe("Needed only where the benchmark has several private splits"),
});

/** Reruns an entry's own endpoint revision on a private split. Submitting consented to this once. */
export async function startPrivateCheck(ctx: Context, id: string, input: unknown): Promise<PrivateCheck> {
  const checkId = await ctx.db.$transaction(async (tx) => {
    const run = await lockRun(tx, ctx.actor, id);
    requireMaintainer(ctx.actor);
    const asked = parseInput(checkRequestSchema, input);
    if ((await tx.run.count({ where: { checksRunId: id } })) > 0)
      throw new ArgusError("conflict", CHECKED_ONCE);
    const plans = await planChecks(tx, run);
    if ("obstacle" in plans) throw new ArgusError("conflict", plans.obstacle);
    const [plan, ...others] = plans.filter(({ split }) => split === (asked.split ?? split));
    if (plan === undefined || others.length > 0)
      throw invalidField("split", `must be one of: ${plans.map(({ split }) => split).join(", ")}`);

    const { split, ...cells } = plan;
    const check = await tx.run.create({
      data: {
        ...cells,
        checksRunId: id,
        organizationId: run.organizationId,
        byMaintainer: true,
        name: run.name,
        revisionId: run.revisionId,
        fixedGenerator: run.fixedGenerator,
        ...(cells.modes.includes("retrieved") && {
          rankingSource: run.rankingSource,
          retrieverName: run.retrieverName,
          retrieverRevisionId: run.retrieverRevisionId,
        }),
        gradingId: (await currentGrading(tx, plan.questionSetId)).id,
        promptVersion: PROMPT_VERSION,
        spendingCap: run.spendingCap,
        status: "awaiting_admission",
        simulated: run.revision.endpoint.simulated,
      },
    });
    await startRun(tx, check.id);
    await audit(tx, ctx.actor, "run.check_privately", id, { check: check.id, split });
    return check.id;
  });
  await nudge(ctx, { kind: "advance", id: checkId });
  return getPrivateCheck(ctx, id);
}
