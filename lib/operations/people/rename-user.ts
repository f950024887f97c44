import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";
import { nameField } from "./fields";

const renameUserSchema = z.strictObject({ name: nameField });

export async function renameUser(ctx: Context, input: unknown): Promise<void> {
  const { userId } = requireMember(ctx.actor);
  const { name } = parseInput(renameUserSchema, input);
  await changePeople(ctx, async (tx) => {
    await tx.user.update({ where: { id: userId }, data: { name } });
    await audit(tx, ctx.actor, "user.rename", userId, { name });
  });
}
