import type { Prisma, Role } from "@/lib/platform/generated/client";

export interface UserSummary {
  id: string;
  email: string;
  name: string;
  role: Role;
  suspended: boolean;
  has_password: boolean;
  /** `github`, or an OIDC issuer's URL. */
  providers: string[];
  created_at: Date;
  organizations: { id: string; name: string; suspended: boolean }[];
}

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
    created_at: user.createdAt,
    organizations: user.memberships.map(({ organization: { id, name, suspendedAt } }) => ({
      id,
      name,
      suspended: suspendedAt !== null,
    })),
  };
}

export interface OrganizationSummary {
  id: string;
  name: string;
  verified: boolean;
  trusted: boolean;
  suspended: boolean;
  created_at: Date;
  counts: { members: number; endpoints: number; runs: number };
}

/** Members read this too, so it counts no private check. */
export const ORGANIZATION_DETAILS = {
  _count: { select: { memberships: true, endpoints: true, runs: { where: { checksRunId: null } } } },
} satisfies Prisma.OrganizationInclude;

export function summarizeOrganization(
  organization: Prisma.OrganizationGetPayload<{ include: typeof ORGANIZATION_DETAILS }>,
): OrganizationSummary {
  const { id, name, verified, trusted, suspendedAt, createdAt, _count } = organization;
  const counts = { members: _count.memberships, endpoints: _count.endpoints, runs: _count.runs };
  return { id, name, verified, trusted, suspended: suspendedAt !== null, created_at: createdAt, counts };
}
