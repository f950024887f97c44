import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { belongsTo, isMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import type { Organization } from "@/lib/platform/generated/client";
import { changePeople } from "./change-people";
import { freeSlug } from "./enrol";
import { organizationField } from "./fields";

const renameOrganizationSchema = z.strictObject({ organization: organizationField });

/** Once a name stands beside a run, or maintainers have vouched for it, only they can change it. */
export function membersMayRename(organization: Organization & { _count: { runs: number } }): boolean {
  return !organization.verified && !organization.trusted && organization._count.runs === 0;
}

export async function renameOrganization(ctx: Context, id: string, input: unknown): Promise<void> {
  requireSignedIn(ctx.actor);
  if (!isMaintainer(ctx.actor) && !belongsTo(ctx.actor, id)) throw notFound("organisation");
  parseInput(z.string(), id);
  const { organization: name } = parseInput(renameOrganizationSchema, input);
  await changePeople(ctx, async (tx) => {
    const before = await tx.organization.findUnique({
      where: { id },
      include: { _count: { select: { runs: true } } },
    });
    if (before === null) throw notFound("organisation");
    if (!isMaintainer(ctx.actor) && !membersMayRename(before)) {
      throw new ArgusError("forbidden", "Only a maintainer can rename this organisation now.");
    }
    await tx.organization.update({ where: { id }, data: { name, slug: await freeSlug(tx, name, id) } });
    await audit(tx, ctx.actor, "organization.rename", id, { from: before.name, to: name });
  });
}
