import { z } from "zod";
import { invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { currentRevision, WITH_CURRENT_REVISION } from "@/lib/operations/endpoints/endpoint-view";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { EndpointRevision } from "@/lib/platform/generated/client";
import { findBenchmark } from "./find-benchmark";

export const gradingSetUpSchema = z.strictObject({
  judges: z
    .array(z.string())
    .min(1, "needs at least one endpoint")
    .max(7)
    .refine((ids) => new Set(ids).size === ids.length, "names an endpoint twice"),
  reader: z.string().nullable().optional().describe("Left out, the reader stays as it is. Null removes it."),
});

/** A judge is sent the rubrics, so a vendor's endpoint must never become one by a slip. */
export const MAINTAINERS_ENDPOINTS = {
  organization: { memberships: { some: { user: { role: "maintainer" } } } },
} as const;

export async function maintainersRevision(
  tx: Queryable,
  id: string,
  field: string,
): Promise<EndpointRevision> {
  const endpoint = await tx.endpoint.findFirst({
    where: { id, ...MAINTAINERS_ENDPOINTS },
    include: WITH_CURRENT_REVISION,
  });
  if (endpoint === null) throw invalidField(field, "must be an endpoint of a maintainer's organisation");
  if (currentRevision(endpoint).api === "retriever")
    throw invalidField(field, "must be a model, not a retriever");
  return currentRevision(endpoint);
}

export async function setGrading(
  ctx: Context,
  slug: string,
  input: unknown,
): Promise<z.infer<typeof gradingSetUpSchema>> {
  requireMaintainer(ctx.actor);
  return ctx.db.$transaction(async (tx) => {
    await findBenchmark(tx, slug);
    const { judges, reader } = parseInput(gradingSetUpSchema, input);
    const judgeRevisionIds: string[] = [];
    for (const id of judges) judgeRevisionIds.push((await maintainersRevision(tx, id, "judges")).id);
    const readerRevision =
      typeof reader === "string" ? await maintainersRevision(tx, reader, "reader") : reader;
    if (readerRevision?.vision === false) throw invalidField("reader", "must be an endpoint with vision");

    const benchmark = await tx.benchmark.update({
      where: { slug },
      data: { judgeRevisionIds, readerRevisionId: readerRevision && readerRevision.id },
      include: { readerRevision: true },
    });
    const setUp = { judges, reader: benchmark.readerRevision?.endpointId ?? null };
    await audit(tx, ctx.actor, "benchmark.set_grading", benchmark.id, setUp);
    return setUp;
  });
}
