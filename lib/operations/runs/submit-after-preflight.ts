import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { crossCells } from "@/lib/core/cell";
import type { Context } from "@/lib/operations/context";
import { preflightEndpoint } from "@/lib/operations/endpoints/preflight-endpoint";
import { preflightFailure } from "@/lib/operations/endpoints/preflight-view";
import { isMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { requireQuota } from "@/lib/operations/quotas/quota-standing";
import { resolveRunRequest } from "./run-request";
import type { RunView } from "./run-view";
import { submitRun } from "./submit-run";

/** The submission form's way in. What can be refused without a call is refused before the vendor pays for one. */
export async function submitAfterPreflight(
  ctx: Context,
  input: unknown,
  { committed }: { committed: boolean },
): Promise<RunView> {
  requireSignedIn(ctx.actor);
  const { split, endpoint, fixedGenerator, retrieval, organizationId, modes, protocols } =
    await resolveRunRequest(ctx.db, ctx.actor, input);
  if (!isMaintainer(ctx.actor)) {
    if (split.visibility === "held_out" && !committed) {
      throw invalidField("commitment", "is required on a held-out split");
    }
    await requireQuota(ctx.db, organizationId, split, crossCells(modes, protocols).length);
  }
  for (const own of [retrieval?.endpoint, fixedGenerator ? null : endpoint]) {
    const failure = own && preflightFailure(await preflightEndpoint(ctx, own.id));
    if (failure) throw new ArgusError("conflict", own === endpoint ? failure : `${own.name}: ${failure}`);
  }
  return submitRun(ctx, input);
}
