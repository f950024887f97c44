import { ArgusError } from "@/lib/core/argus-error";
import type { Party } from "@/lib/core/engine/task";
import { required } from "@/lib/core/required";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { sealedColumns } from "@/lib/operations/endpoints/endpoint-columns";
import { belongsTo } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { StoredRun } from "./find-run";

/** The key is for the URL that the run froze, which the endpoint may since have left. */
export async function replaceKey(
  tx: Queryable,
  ctx: Context,
  run: StoredRun,
  atFault: Party,
  key: string,
): Promise<void> {
  const { endpointId, baseUrl, endpoint } =
    atFault === "retriever"
      ? await tx.endpointRevision.findUniqueOrThrow({
          where: { id: required(run.retrieverRevisionId, "retriever") },
          include: { endpoint: true },
        })
      : run.revision;
  if (!belongsTo(ctx.actor, endpoint.organizationId)) {
    throw new ArgusError("forbidden", "Only the endpoint's owner can replace its key.");
  }
  const place = { endpointId, baseUrl };
  const sealed = sealedColumns(ctx.secrets, endpointId, { api_key: key });
  await tx.endpointCredential.upsert({
    where: { endpointId_baseUrl: place },
    create: { ...place, ...sealed },
    update: sealed,
  });
  await audit(tx, ctx.actor, "endpoint.update", endpointId, { fields: ["api_key"], run: run.id });
}
