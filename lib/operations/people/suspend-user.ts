import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";

export const suspensionSchema = z
  .strictObject({ suspended: z.boolean(), reason: label(500).optional() })
  .refine(({ suspended, reason }) => !suspended || reason !== undefined, {
    path: ["reason"],
    error: "is required",
  });

/** Suspends or reinstates. Sessions and links end for good; tokens work again on reinstatement. */
export async function suspendUser(ctx: Context, id: string, input: unknown): Promise<void> {
  requireMaintainer(ctx.actor);
  parseInput(z.string(), id);
  const { suspended, reason } = parseInput(suspensionSchema, input);
  if (ctx.actor.kind === "member" && ctx.actor.userId === id)
    throw new ArgusError("conflict", "You cannot suspend yourself.");
  await changePeople(ctx, async (tx) => {
    const user = await tx.user.findUnique({ where: { id } });
    if (user === null) throw notFound("user");
    if ((user.suspendedAt !== null) === suspended) return;
    await tx.user.update({
      where: { id },
      data: { suspendedAt: suspended ? new Date() : null, sessionEpoch: { increment: 1 } },
    });
    await tx.oneTimeLink.deleteMany({ where: { OR: [{ issuerId: id }, { subjectId: id }] } });
    await audit(tx, ctx.actor, suspended ? "user.suspend" : "user.reinstate", id, { reason });
  });
}
