import { ArgusError } from "@/lib/core/argus-error";
import { crossCells } from "@/lib/core/cell";
import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import { audit } from "@/lib/operations/audit";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import type { Context } from "@/lib/operations/context";
import { currentRevision } from "@/lib/operations/endpoints/endpoint-view";
import { nudge } from "@/lib/operations/nudge";
import { isMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { requireQuota } from "@/lib/operations/quotas/quota-standing";
import { enforceRateLimit } from "@/lib/operations/rate-limit";
import { saveRankings } from "@/lib/operations/retrieval/stored-rankings";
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
  if (ctx.actor.kind === "member") {
    const limit = { max: ctx.settings.submitLimit, seconds: 600 };
    await enforceRateLimit(ctx, `submit:${ctx.actor.organizationId}`, limit);
  }
  const id = await ctx.db.$transaction(async (tx) => {
    const request = await resolveRunRequest(tx, ctx.actor, input);
    const {
      benchmark,
      split,
      questionSet,
      endpoint,
      organizationId,
      retrieval,
      modes,
      protocols,
      spendingCap,
    } = request;
    // An organisation's submissions take turns, with each other and with its suspension.
    await tx.$executeRaw`SELECT 1 FROM "Organization" WHERE id = ${organizationId} FOR NO KEY UPDATE`;
    const organization = await tx.organization.findUniqueOrThrow({ where: { id: organizationId } });
    if (organization.suspendedAt !== null)
      throw new ArgusError("forbidden", "The organisation is suspended.");
    if (!byMaintainer) await requireQuota(tx, organization.id, split, crossCells(modes, protocols).length);
    const committed = !byMaintainer && split.visibility === "held_out";
    const grading = await currentGrading(tx, questionSet.id);
    const run = await tx.run.create({
      data: {
        organizationId: organization.id,
        byMaintainer,
        name: retrieval ? `${retrieval.name} + ${endpoint.name}` : endpoint.name,
        revisionId: request.revision.id,
        fixedGenerator: request.fixedGenerator,
        rankingSource: retrieval?.source,
        retrieverName: retrieval?.name,
        retrieverRevisionId: retrieval?.endpoint && currentRevision(retrieval.endpoint).id,
        unknownQuestions: retrieval?.unknownQuestions,
        questionSetId: questionSet.id,
        gradingId: grading.id,
        promptVersion: PROMPT_VERSION,
        modes,
        protocols,
        spendingCap,
        committedAt: committed ? new Date() : null,
        status: "awaiting_admission",
        simulated: endpoint.simulated || retrieval?.endpoint?.simulated === true,
        publishWhenDone: byMaintainer && options.publishWhenDone,
      },
    });
    if (retrieval?.source === "run_file") await saveRankings(tx, run.id, retrieval.rankings);
    await audit(tx, ctx.actor, "run.submit", run.id, {
      benchmark: benchmark.slug,
      split: split.name,
      modes,
      protocols,
      committed,
    });
    if (byMaintainer || (split.visibility === "public" && organization.trusted)) await startRun(tx, run.id);
    return run.id;
  });
  ctx.log.info({ run: id }, "run submitted");
  await nudge(ctx, { kind: "advance", id });
  return getRun(ctx, id);
}
