import { invalidField } from "@/lib/core/argus-error";
import { contentHash } from "@/lib/core/content-hash";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { Prisma } from "@/lib/platform/generated/client";
import { endpointColumns, revisionColumns, sealedColumns } from "./endpoint-columns";
import { checkRequestSettings, endpointChangeSchema } from "./endpoint-input";
import { endpointView, findOwnEndpoint, type EndpointView } from "./endpoint-view";

export async function updateEndpoint(ctx: Context, id: string, input: unknown): Promise<EndpointView> {
  return ctx.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Endpoint" WHERE id = ${id} FOR NO KEY UPDATE`;
    const before = endpointView(await findOwnEndpoint(tx, ctx.actor, id));
    const change = parseInput(endpointChangeSchema, input);
    if (change.api !== undefined && (change.api === "retriever") !== (before.api === "retriever")) {
      throw invalidField("api", "cannot change between a retriever and a model: register another endpoint");
    }
    // A form sends the URL back unchanged, and one that was accepted stays so.
    const newUrl = change.base_url === before.base_url ? undefined : change.base_url;
    checkRequestSettings({ ...change, base_url: newUrl }, ctx.settings.allowHosts);

    const fields = { ...before, ...change };
    const revision = revisionColumns(fields);
    const moved = revision.baseUrl !== before.base_url;
    if (moved && before.has_api_key && change.api_key === undefined) {
      throw invalidField("api_key", "is needed again when base_url changes");
    }
    const revised = contentHash(revision) !== contentHash(revisionColumns(before));
    if (revised) {
      await tx.endpointRevision.create({
        data: { endpointId: id, number: before.revision + 1, ...revision },
      });
    }

    const sealed = sealedColumns(ctx.secrets, id, moved ? { api_key: null, headers: {}, ...change } : change);
    const place = { endpointId: id, baseUrl: revision.baseUrl };
    await tx.endpointCredential.upsert({
      where: { endpointId_baseUrl: place },
      create: { ...place, ...sealed },
      update: sealed,
    });
    if (!moved && sealed.sealedKey === null) {
      // Deleting the key deletes those kept for runs on earlier URLs too.
      await tx.endpointCredential.updateMany({ where: { endpointId: id }, data: { sealedKey: null } });
    }

    const learnt =
      moved || fields.model !== before.model ? ({ tokenCapName: "max_tokens", jsonMode: true } as const) : {};
    const stale = revised || change.api_key !== undefined || change.headers !== undefined;
    await tx.endpoint.update({
      where: { id },
      data: { ...endpointColumns(fields), ...learnt, preflight: stale ? Prisma.DbNull : undefined },
    });
    await audit(tx, ctx.actor, "endpoint.update", id, { fields: Object.keys(change) });
    return endpointView(await findOwnEndpoint(tx, ctx.actor, id));
  });
}
