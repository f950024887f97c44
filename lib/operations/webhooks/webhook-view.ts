import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { RUN_EVENTS, type RunEvent } from "@/lib/core/run-events";
import type { Actor } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { Webhook, WebhookDelivery } from "@/lib/platform/generated/client";

export const deliveryViewSchema = z.object({
  id: z.string().describe("Sent as the webhook-id header"),
  event: z.string(),
  run: z.string().nullable(),
  status: z.enum(["pending", "delivered", "failed"]),
  tries: z.int(),
  result: z.string().nullable().describe("What came of the latest try"),
  next_try_at: z.iso.datetime().nullable(),
  created_at: z.iso.datetime(),
});
export type DeliveryView = z.infer<typeof deliveryViewSchema>;

export const webhookViewSchema = z.object({
  id: z.string(),
  url: z.string(),
  events: z.array(z.enum(RUN_EVENTS)),
  created_at: z.iso.datetime(),
  deliveries: z.array(deliveryViewSchema).describe("The latest 20, newest first"),
});
export type WebhookView = z.infer<typeof webhookViewSchema>;

export function deliveryView(delivery: WebhookDelivery): DeliveryView {
  const undelivered = delivery.dueAt === null ? "failed" : "pending";
  return {
    id: delivery.id,
    event: delivery.event,
    run: delivery.runId,
    status: delivery.deliveredAt === null ? undelivered : "delivered",
    tries: delivery.tries,
    result: delivery.result,
    next_try_at: delivery.dueAt?.toISOString() ?? null,
    created_at: delivery.createdAt.toISOString(),
  };
}

export function webhookView(webhook: Webhook, deliveries: WebhookDelivery[]): WebhookView {
  return {
    id: webhook.id,
    url: webhook.url,
    events: webhook.events as RunEvent[],
    created_at: webhook.createdAt.toISOString(),
    deliveries: deliveries.map(deliveryView),
  };
}

export async function findOwnWebhook(db: Queryable, actor: Actor, id: string): Promise<Webhook> {
  const { organizationId } = requireMember(actor);
  const webhook = await db.webhook.findFirst({ where: { id, organizationId } });
  if (webhook === null) throw notFound("webhook");
  return webhook;
}
