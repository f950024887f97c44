import { z } from "zod";
import { containing } from "@/lib/operations/containing";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import {
  type OrganizationSummary,
  type UserSummary,
  ORGANIZATION_DETAILS,
  USER_DETAILS,
  summarizeOrganization,
  summarizeUser,
  organizationSummarySchema,
  userSummarySchema,
} from "./summaries";

const PAGE_SIZE = 50;

export const listPeopleSchema = z.object({
  search: z.string().trim().max(254).default(""),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

const pagingSchema = z.object({ total: z.int(), page: z.int(), pages: z.int() });
export const userListSchema = pagingSchema.extend({ rows: z.array(userSummarySchema) });
export const organizationListSchema = pagingSchema.extend({ rows: z.array(organizationSummarySchema) });

export interface Listing<Row> {
  rows: Row[];
  total: number;
  page: number;
  pages: number;
}

function parseListing(input: unknown) {
  const { search, page } = parseInput(listPeopleSchema, input);
  return {
    matches: containing(search),
    window: { skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE },
    paging: (total: number) => ({ total, page, pages: Math.ceil(total / PAGE_SIZE) }),
  };
}

/** Maintainers first, then the newest. */
export async function listUsers(ctx: Context, input: unknown): Promise<Listing<UserSummary>> {
  requireMaintainer(ctx.actor);
  const { matches, window, paging } = parseListing(input);
  const where = {
    OR: [
      { email: matches },
      { name: matches },
      { memberships: { some: { organization: { name: matches } } } },
    ],
  };
  const users = await ctx.db.user.findMany({
    where,
    include: USER_DETAILS,
    orderBy: [{ role: "desc" }, { id: "desc" }],
    ...window,
  });
  return { rows: users.map(summarizeUser), ...paging(await ctx.db.user.count({ where })) };
}

/** The newest first. */
export async function listOrganizations(ctx: Context, input: unknown): Promise<Listing<OrganizationSummary>> {
  requireMaintainer(ctx.actor);
  const { matches, window, paging } = parseListing(input);
  const where = { name: matches };
  const organizations = await ctx.db.organization.findMany({
    where,
    include: ORGANIZATION_DETAILS,
    orderBy: { id: "desc" },
    ...window,
  });
  return {
    rows: organizations.map(summarizeOrganization),
    ...paging(await ctx.db.organization.count({ where })),
  };
}
