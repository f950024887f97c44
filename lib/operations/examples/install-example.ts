import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { OPERATOR, type Context } from "@/lib/operations/context";
import { insertEndpoint, SIMULATOR_URL } from "@/lib/operations/endpoints/create-endpoint";
import { newEndpointSchema } from "@/lib/operations/endpoints/endpoint-input";
import {
  currentRevision,
  WITH_CURRENT_REVISION,
  type StoredEndpoint,
} from "@/lib/operations/endpoints/endpoint-view";
import { ensureOrganization } from "@/lib/operations/people/ensure-organization";
import { requireMaintainer } from "@/lib/operations/permissions";
import { submitRun } from "@/lib/operations/runs/submit-run";
import type { Queryable } from "@/lib/platform/database";

export const EXAMPLE_SLUG = "example-chemistry";

const playerSchema = z.looseObject({
  name: z.string(),
  organization: z.string().default("Simulated graders"),
});
const rosterSchema = z.object({ models: z.array(playerSchema), judge: playerSchema, reader: playerSchema });

async function ensureEndpoint(
  tx: Queryable,
  ctx: Context,
  player: z.infer<typeof playerSchema>,
): Promise<StoredEndpoint> {
  const { organization, ...fields } = player;
  const { id: organizationId } = await ensureOrganization(tx, organization);
  const given = newEndpointSchema.parse({ ...fields, api: "openai_chat", base_url: SIMULATOR_URL });
  const known = await tx.endpoint.findFirst({
    where: {
      organizationId,
      name: given.name,
      revisions: { every: { baseUrl: SIMULATOR_URL, model: given.model } },
    },
    include: WITH_CURRENT_REVISION,
  });
  return known ?? insertEndpoint(tx, ctx, organizationId, given);
}

/** Imports the example and runs the simulated models on it, through the real queue. Doing it again adds only what is missing. */
export async function installExample(ctx: Context): Promise<{ benchmark: string }> {
  requireMaintainer(ctx.actor);
  if ((await ctx.db.benchmark.count({ where: { slug: EXAMPLE_SLUG, example: false } })) > 0) {
    throw new ArgusError("conflict", `Another benchmark is already called ${EXAMPLE_SLUG}.`);
  }
  const folder = path.join(ctx.settings.packageRoot, "examples");
  const roster = rosterSchema.parse(JSON.parse(await readFile(path.join(folder, "models.json"), "utf8")));
  const { splits } = await importPack(
    ctx,
    path.join(folder, "chemistry"),
    { benchmark: EXAMPLE_SLUG },
    { example: true },
  );

  const models = await ctx.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Benchmark" WHERE slug = ${EXAMPLE_SLUG} FOR NO KEY UPDATE`;
    const judge = currentRevision(await ensureEndpoint(tx, ctx, roster.judge));
    const reader = currentRevision(await ensureEndpoint(tx, ctx, roster.reader));
    const { count } = await tx.benchmark.updateMany({
      where: {
        slug: EXAMPLE_SLUG,
        OR: [{ judgeRevisionIds: { isEmpty: true } }, { judgeRevisionIds: { equals: null } }],
      },
      data: { judgeRevisionIds: [judge.id], readerRevisionId: reader.id },
    });
    if (count > 0) await audit(tx, ctx.actor, "example.install", EXAMPLE_SLUG);
    const endpoints: StoredEndpoint[] = [];
    for (const model of roster.models) endpoints.push(await ensureEndpoint(tx, ctx, model));
    return endpoints;
  });

  // The held-out split first, since its board is the default.
  for (const { name: split } of splits.toReversed()) {
    for (const { id: endpoint } of models) {
      const where = {
        revision: { endpointId: endpoint },
        questionSet: { split: { name: split, benchmark: { slug: EXAMPLE_SLUG } } },
      };
      if ((await ctx.db.run.count({ where })) > 0) continue;
      await submitRun(
        { ...ctx, actor: OPERATOR },
        { benchmark: EXAMPLE_SLUG, split, endpoint },
        { publishWhenDone: true },
      );
    }
  }
  return { benchmark: EXAMPLE_SLUG };
}
