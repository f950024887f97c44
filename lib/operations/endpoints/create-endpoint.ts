import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { endpointColumns, revisionColumns, sealedColumns } from "./endpoint-columns";
import { checkRequestSettings, ENDPOINT_DEFAULTS, newEndpointSchema } from "./endpoint-input";
import { endpointView, findOwnEndpoint, type EndpointView } from "./endpoint-view";

export async function createEndpoint(ctx: Context, input: unknown): Promise<EndpointView> {
  const { organizationId } = requireMember(ctx.actor);
  const given = parseInput(newEndpointSchema, input);
  checkRequestSettings(given, ctx.settings.allowHosts);
  const fields = { ...ENDPOINT_DEFAULTS, ...given };
  const revision = revisionColumns(fields);

  return ctx.db.$transaction(async (tx) => {
    const { id } = await tx.endpoint.create({
      data: { organizationId, ...endpointColumns(fields), revisions: { create: { number: 1, ...revision } } },
    });
    await tx.endpointCredential.create({
      data: { endpointId: id, baseUrl: revision.baseUrl, ...sealedColumns(ctx.secrets, id, given) },
    });
    await audit(tx, ctx.actor, "endpoint.create", id, { name: fields.name });
    return endpointView(await findOwnEndpoint(tx, ctx.actor, id));
  });
}
