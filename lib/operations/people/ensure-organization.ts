import type { Queryable } from "@/lib/platform/database";
import type { Organization } from "@/lib/platform/generated/client";
import { organizationSlug } from "./organization-slug";

/** The organisation of this name, made if it is new. The caller has checked the right to use an existing one. */
export async function ensureOrganization(tx: Queryable, name: string): Promise<Organization> {
  const slug = organizationSlug(name);
  await tx.organization.createMany({ data: [{ name, slug }], skipDuplicates: true });
  return tx.organization.findUniqueOrThrow({ where: { slug } });
}
