import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { runPreflight } from "@/lib/models/preflight";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { enforceRateLimit } from "@/lib/operations/rate-limit";
import { currentCredential, currentRevision, findOwnEndpoint } from "./endpoint-view";
import { modelTarget, UNREADABLE_KEY } from "./model-target";

export const preflightSchema = z.object({
  ok: z.boolean().describe("False only where the endpoint cannot be reached or refuses the key"),
  checks: z.array(
    z.object({
      name: z.enum(["reachability", "key", "token_cap", "second_turn", "vision"]),
      result: z.enum(["pass", "warn", "fail", "skipped"]),
      message: z.string(),
      advice: z.string().nullable(),
    }),
  ),
  simulated: z.boolean(),
});
export type Preflight = z.infer<typeof preflightSchema>;

export async function preflightEndpoint(ctx: Context, id: string): Promise<Preflight> {
  const endpoint = await findOwnEndpoint(ctx.db, ctx.actor, id);
  await enforceRateLimit(ctx, `preflight:${endpoint.organizationId}`, { max: 60, seconds: 600 });
  const revision = currentRevision(endpoint);
  const target = modelTarget(ctx.secrets, revision, { ...endpoint, ...currentCredential(endpoint) });
  if (target === null) throw new ArgusError("conflict", `${UNREADABLE_KEY} Enter the endpoint's key again.`);

  const { checks, tokenCapName, simulated } = await runPreflight(ctx.outbound, target, {
    vision: revision.vision,
  });
  const ok = !checks.some(
    ({ name, result }) => result === "fail" && (name === "reachability" || name === "key"),
  );
  await ctx.db.$transaction(async (tx) => {
    if (ok) await tx.endpoint.update({ where: { id }, data: { tokenCapName, simulated } });
    await audit(
      tx,
      ctx.actor,
      "endpoint.preflight",
      id,
      Object.fromEntries(checks.map(({ name, result }) => [name, result])),
    );
  });
  return { ok, checks, simulated };
}
