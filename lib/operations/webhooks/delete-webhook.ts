import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { findOwnWebhook } from "./webhook-view";

/** Its deliveries go with it, sent or not. */
export async function deleteWebhook(ctx: Context, id: string): Promise<void> {
  await ctx.db.$transaction(async (tx) => {
    await findOwnWebhook(tx, ctx.actor, id);
    const { count } = await tx.webhook.deleteMany({ where: { id } });
    if (count > 0) await audit(tx, ctx.actor, "webhook.delete", id);
  });
}
