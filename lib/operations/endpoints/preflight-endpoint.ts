import { ArgusError } from "@/lib/core/argus-error";
import { runPreflight } from "@/lib/models/preflight";
import { preflightRetriever } from "@/lib/models/preflight-retriever";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { enforceRateLimit } from "@/lib/operations/rate-limit";
import { toJson } from "@/lib/platform/database";
import { currentCredential, currentRevision, findOwnEndpoint } from "./endpoint-view";
import { endpointTarget, UNREADABLE_KEY } from "./model-target";
import type { Preflight } from "./preflight-view";

export async function preflightEndpoint(ctx: Context, id: string): Promise<Preflight> {
  const endpoint = await findOwnEndpoint(ctx.db, ctx.actor, id);
  await enforceRateLimit(ctx, `preflight:${endpoint.organizationId}`, { max: 60, seconds: 600 });
  const revision = currentRevision(endpoint);
  const target = endpointTarget(ctx.secrets, revision, { ...endpoint, ...currentCredential(endpoint) });
  if (target === null) throw new ArgusError("conflict", `${UNREADABLE_KEY} Enter the endpoint's key again.`);

  const { checks, tokenCapName, simulated } =
    revision.api === "retriever"
      ? await preflightRetriever(ctx.outbound, target)
      : await runPreflight(ctx.outbound, { ...target, api: revision.api }, { vision: revision.vision });
  const ok = !checks.some(
    ({ name, result }) => result === "fail" && (name === "reachability" || name === "key"),
  );
  const preflight = { ok, checks, simulated, checked_at: new Date().toISOString() };
  await ctx.db.$transaction(async (tx) => {
    await tx.endpoint.updateMany({
      // An edit made while the calls were in flight has already made this result stale.
      where: { id, revisions: { none: { number: { gt: revision.number } } } },
      data: { preflight: toJson(preflight), ...(ok && { tokenCapName, simulated }) },
    });
    await audit(
      tx,
      ctx.actor,
      "endpoint.preflight",
      id,
      Object.fromEntries(checks.map(({ name, result }) => [name, result])),
    );
  });
  return preflight;
}
