import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { required } from "@/lib/core/required";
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
import { gradingsOf } from "@/lib/operations/judging/find-grading";
import { startControls } from "@/lib/operations/judging/start-controls";
import { ensureOrganization } from "@/lib/operations/people/ensure-organization";
import { requireMaintainer } from "@/lib/operations/permissions";
import { submitRun } from "@/lib/operations/runs/submit-run";
import type { Queryable } from "@/lib/platform/database";
import { EXAMPLE_SLUG, EXAMPLES, type ExampleBenchmark } from "./examples";

const playerSchema = z.looseObject({
  name: z.string(),
  organization: z.string().default("Simulated graders"),
});
const rosterSchema = z.object({
  models: z.array(playerSchema),
  retrievers: z.array(playerSchema),
  judge: playerSchema,
  reader: playerSchema,
});

async function ensureEndpoint(
  tx: Queryable,
  ctx: Context,
  player: z.infer<typeof playerSchema>,
): Promise<StoredEndpoint> {
  const { organization, ...fields } = player;
  const { id: organizationId } = await ensureOrganization(tx, organization);
  const given = newEndpointSchema.parse({ api: "openai_chat", ...fields, base_url: SIMULATOR_URL });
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

async function install(ctx: Context, example: ExampleBenchmark, runsPerSplit: number): Promise<void> {
  const { slug, visibility } = example;
  const folder = path.join(ctx.settings.packageRoot, "examples");
  const roster = rosterSchema.parse(JSON.parse(await readFile(path.join(folder, "models.json"), "utf8")));
  const { splits } = await importPack(
    ctx,
    path.join(folder, example.folder),
    { benchmark: slug, visibility },
    { example: true },
  );

  const endpoints = await ctx.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Benchmark" WHERE slug = ${slug} FOR NO KEY UPDATE`;
    const judge = currentRevision(await ensureEndpoint(tx, ctx, roster.judge));
    const reader = currentRevision(await ensureEndpoint(tx, ctx, roster.reader));
    const { count } = await tx.benchmark.updateMany({
      where: {
        slug,
        OR: [{ judgeRevisionIds: { isEmpty: true } }, { judgeRevisionIds: { equals: null } }],
      },
      data: { judgeRevisionIds: [judge.id], readerRevisionId: reader.id },
    });
    if (count > 0) await audit(tx, ctx.actor, "example.install", slug);
    const endpoints: StoredEndpoint[] = [];
    const retrievers = example.entries
      ? roster.retrievers.map((player) => ({ ...player, api: "retriever" }))
      : [];
    for (const player of [...roster.models, ...retrievers])
      endpoints.push(await ensureEndpoint(tx, ctx, player));
    return endpoints;
  });
  const named = (id: string): StoredEndpoint =>
    required(
      endpoints.find((each) => currentRevision(each).model === id),
      "player",
    );
  const entries =
    example.entries?.map(({ model, retriever }) => ({
      model: named(model),
      retrieval: retriever ? { endpoint: named(retriever).id } : undefined,
    })) ?? endpoints.map((model) => ({ model, retrieval: undefined }));

  const tested = await ctx.db.batch.count({
    where: { kind: "controls", grading: gradingsOf({ benchmark: { slug } }) },
  });
  if (example.controls !== undefined && tested === 0)
    await startControls(ctx, slug, { split: example.controls, sample: 15 });

  // The held-out split first, since its board is the default.
  for (const { name: split } of splits.toReversed()) {
    for (const { model, retrieval } of entries.slice(0, runsPerSplit)) {
      const endpoint = model.id;
      const where = {
        revision: { endpointId: endpoint },
        questionSet: { split: { name: split, benchmark: { slug } } },
      };
      if ((await ctx.db.run.count({ where })) > 0) continue;
      await submitRun(
        { ...ctx, actor: OPERATOR },
        { benchmark: slug, split, endpoint, retrieval, ...example.cells?.(currentRevision(model)) },
        { publishWhenDone: true },
      );
    }
  }
}

/** Imports the examples and runs the simulated models on them, through the real queue. Doing it again adds only what is missing. */
export async function installExample(
  ctx: Context,
  runsPerSplit: number = Infinity,
): Promise<{ benchmark: string }> {
  requireMaintainer(ctx.actor);
  const taken = await ctx.db.benchmark.findFirst({
    where: { slug: { in: EXAMPLES.map(({ slug }) => slug) }, example: false },
  });
  if (taken !== null) throw new ArgusError("conflict", `Another benchmark is already called ${taken.slug}.`);
  for (const example of EXAMPLES) await install(ctx, example, runsPerSplit);
  return { benchmark: EXAMPLE_SLUG };
}
