import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";
import { roleField } from "./fields";

export const setRoleSchema = z.strictObject({ role: roleField });

export async function setRole(ctx: Context, id: string, input: unknown): Promise<void> {
  requireMaintainer(ctx.actor);
  parseInput(z.string(), id);
  const { role } = parseInput(setRoleSchema, input);
  await changePeople(ctx, async (tx) => {
    const user = await tx.user.findUnique({ where: { id } });
    if (user === null) throw notFound("user");
    if (user.role === role) return;
    await tx.user.update({ where: { id }, data: { role } });
    // A reset link that a maintainer kept would be a way back in, and one to a vendor's account a way up.
    await tx.oneTimeLink.deleteMany({
      where: { purpose: "password_reset", OR: [{ issuerId: id }, { subjectId: id }] },
    });
    await tx.oneTimeLink.deleteMany({ where: { purpose: "setup" } });
    await audit(tx, ctx.actor, "user.set_role", id, { role });
  });
}
