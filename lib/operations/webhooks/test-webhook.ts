import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { enforceRateLimit } from "@/lib/operations/rate-limit";
import { sendDelivery } from "./send-delivery";
import { deliveryView, findOwnWebhook, type DeliveryView } from "./webhook-view";

/** Sends a signed `ping` now, once, and says what came of it. */
export async function testWebhook(ctx: Context, id: string): Promise<DeliveryView> {
  const webhook = await findOwnWebhook(ctx.db, ctx.actor, id);
  await enforceRateLimit(ctx, `webhook-test:${webhook.organizationId}`, { max: 30, seconds: 600 });
  const body = JSON.stringify({ type: "ping", timestamp: new Date().toISOString(), data: {} });
  const delivery = await ctx.db.$transaction(async (tx) => {
    await audit(tx, ctx.actor, "webhook.test", id);
    return tx.webhookDelivery.create({ data: { webhookId: id, event: "ping", body, tries: 1 } });
  });
  const { delivered, result } = await sendDelivery(ctx, webhook, delivery);
  const outcome = { result, deliveredAt: delivered ? new Date() : null };
  await ctx.db.webhookDelivery.updateMany({ where: { id: delivery.id }, data: outcome });
  return deliveryView({ ...delivery, ...outcome });
}
