import { z } from "zod";
import { invalidField } from "@/lib/core/argus-error";
import { organizationSlug } from "@/lib/operations/people/organization-slug";
import type { Queryable } from "@/lib/platform/database";
import type { Quota } from "@/lib/platform/generated/client";
import { quotaScope } from "./quota-rule";

export const quotaScopeSchema = z.strictObject({
  organization: z.string().nullish().describe("Its name or id; leave out for every organisation"),
  benchmark: z.string().nullish(),
  split: z.string().nullish().describe("Leave out, with the benchmark, for every split"),
});

async function findOrganizationId(db: Queryable, name: string): Promise<string> {
  const found = await db.organization.findFirst({
    where: { OR: [{ id: name }, { slug: organizationSlug(name) }] },
  });
  if (found === null) throw invalidField("organization", "no organisation has this name");
  return found.id;
}

async function findSplitId(db: Queryable, slug?: string | null, name?: string | null): Promise<string> {
  if (!slug) throw invalidField("benchmark", "is required with split");
  if (!name) throw invalidField("split", "is required with benchmark");
  const found = await db.split.findFirst({ where: { name, benchmark: { slug } } });
  if (found === null) throw invalidField("split", "no such benchmark or split");
  return found.id;
}

export async function findQuotaScope(
  db: Queryable,
  { organization, benchmark, split }: z.output<typeof quotaScopeSchema>,
): Promise<Pick<Quota, "scope" | "organizationId" | "splitId">> {
  const organizationId = typeof organization === "string" ? await findOrganizationId(db, organization) : null;
  const everySplit = typeof (benchmark ?? split) !== "string";
  const splitId = everySplit ? null : await findSplitId(db, benchmark, split);
  return { scope: quotaScope(organizationId, splitId), organizationId, splitId };
}
