import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import { audit } from "@/lib/operations/audit";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import type { Context } from "@/lib/operations/context";
import { currentRevision } from "@/lib/operations/endpoints/endpoint-view";
import { nudge } from "@/lib/operations/nudge";
import { isMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { getRun } from "./get-run";
import { resolveRunRequest } from "./run-request";
import type { RunView } from "./run-view";
import { startRun } from "./start-run";

export async function submitRun(
  ctx: Context,
  input: unknown,
  options: { publishWhenDone?: boolean } = {},
): Promise<RunView> {
  requireSignedIn(ctx.actor);
  const byMaintainer = isMaintainer(ctx.actor);
  const id = await ctx.db.$transaction(async (tx) => {
    const { benchmark, split, questionSet, endpoint, modes, protocols, spendingCap } =
      await resolveRunRequest(tx, ctx.actor, input);
    const organization = await tx.organization.findUniqueOrThrow({ where: { id: endpoint.organizationId } });
    const grading = await currentGrading(tx, questionSet.id);
    const run = await tx.run.create({
      data: {
        organizationId: organization.id,
        byMaintainer,
        name: endpoint.name,
        revisionId: currentRevision(endpoint).id,
        questionSetId: questionSet.id,
        gradingId: grading.id,
        promptVersion: PROMPT_VERSION,
        modes,
        protocols,
        spendingCap,
        status: "awaiting_admission",
        simulated: endpoint.simulated,
        publishWhenDone: byMaintainer && options.publishWhenDone,
      },
    });
    await audit(tx, ctx.actor, "run.submit", run.id, {
      benchmark: benchmark.slug,
      split: split.name,
      modes,
      protocols,
    });
    if (byMaintainer || (split.visibility === "public" && organization.trusted)) await startRun(tx, run.id);
    return run.id;
  });
  const view = await getRun(ctx, id);
  await nudge(ctx, { kind: "advance", id });
  return view;
}
