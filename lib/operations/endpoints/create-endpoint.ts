import type { z } from "zod";
import { SIMULATOR_ORIGIN } from "@/lib/models/address-guard";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import { endpointColumns, revisionColumns, sealedColumns } from "./endpoint-columns";
import { checkRequestSettings, ENDPOINT_DEFAULTS, newEndpointSchema } from "./endpoint-input";
import { endpointView, WITH_CURRENT_REVISION, type EndpointView, type StoredEndpoint } from "./endpoint-view";

/** Where the example's simulated models answer, on a site that has the example. */
export const SIMULATOR_URL = `${SIMULATOR_ORIGIN}/v1`;

export async function insertEndpoint(
  tx: Queryable,
  { secrets, actor }: Context,
  organizationId: string,
  given: z.output<typeof newEndpointSchema>,
): Promise<StoredEndpoint> {
  const fields = { ...ENDPOINT_DEFAULTS, ...given };
  const revision = revisionColumns(fields);
  const simulated = revision.baseUrl === SIMULATOR_URL;
  const { id } = await tx.endpoint.create({
    data: {
      organizationId,
      ...endpointColumns(fields),
      simulated,
      revisions: { create: { number: 1, ...revision } },
    },
  });
  await tx.endpointCredential.create({
    data: { endpointId: id, baseUrl: revision.baseUrl, ...sealedColumns(secrets, id, given) },
  });
  await audit(tx, actor, "endpoint.create", id, { name: fields.name });
  return tx.endpoint.findUniqueOrThrow({ where: { id }, include: WITH_CURRENT_REVISION });
}

export async function createEndpoint(ctx: Context, input: unknown): Promise<EndpointView> {
  const { organizationId } = requireMember(ctx.actor);
  const given = parseInput(newEndpointSchema, input);
  const triesExample =
    given.base_url === SIMULATOR_URL && (await ctx.db.benchmark.count({ where: { example: true } })) > 0;
  checkRequestSettings(triesExample ? { ...given, base_url: undefined } : given, ctx.settings.allowHosts);
  return endpointView(await ctx.db.$transaction((tx) => insertEndpoint(tx, ctx, organizationId, given)));
}
