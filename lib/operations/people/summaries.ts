import { z } from "zod";
import type { Prisma } from "@/lib/platform/generated/client";
import { roleField } from "./fields";

export const userSummarySchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  role: roleField,
  suspended: z.boolean(),
  has_password: z.boolean(),
  providers: z.array(z.string()).describe("`github`, or an OIDC issuer's URL"),
  created_at: z.iso.datetime(),
  organizations: z.array(z.object({ id: z.string(), name: z.string(), suspended: z.boolean() })),
});
export type UserSummary = z.infer<typeof userSummarySchema>;

export const USER_DETAILS = {
  identities: true,
  memberships: { include: { organization: true }, orderBy: { createdAt: "asc" } },
} satisfies Prisma.UserInclude;

export function summarizeUser(user: Prisma.UserGetPayload<{ include: typeof USER_DETAILS }>): UserSummary {
  return {
    id: user.id,
    email: user.email,
    name: user.name,
    role: user.role,
    suspended: user.suspendedAt !== null,
    has_password: user.passwordHash !== null,
    providers: [...new Set(user.identities.map((identity) => identity.provider))],
    created_at: user.createdAt.toISOString(),
    organizations: user.memberships.map(({ organization: { id, name, suspendedAt } }) => ({
      id,
      name,
      suspended: suspendedAt !== null,
    })),
  };
}

export const organizationSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  verified: z.boolean(),
  trusted: z.boolean(),
  suspended: z.boolean(),
  created_at: z.iso.datetime(),
  counts: z.object({ members: z.int(), endpoints: z.int(), runs: z.int() }),
});
export type OrganizationSummary = z.infer<typeof organizationSummarySchema>;

/** Members read this too, so it counts no private check. */
export const ORGANIZATION_DETAILS = {
  _count: { select: { memberships: true, endpoints: true, runs: { where: { checksRunId: null } } } },
} satisfies Prisma.OrganizationInclude;

export function summarizeOrganization(
  organization: Prisma.OrganizationGetPayload<{ include: typeof ORGANIZATION_DETAILS }>,
): OrganizationSummary {
  const { id, name, verified, trusted, suspendedAt, createdAt, _count } = organization;
  const counts = { members: _count.memberships, endpoints: _count.endpoints, runs: _count.runs };
  return {
    id,
    name,
    verified,
    trusted,
    suspended: suspendedAt !== null,
    created_at: createdAt.toISOString(),
    counts,
  };
}
