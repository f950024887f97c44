import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";
import { webhookView, webhookViewSchema } from "./webhook-view";

export const webhookListSchema = z.object({ webhooks: z.array(webhookViewSchema) });

export async function listWebhooks({ db, actor }: Context): Promise<z.infer<typeof webhookListSchema>> {
  const { organizationId } = requireMember(actor);
  const webhooks = await db.webhook.findMany({
    where: { organizationId },
    include: { deliveries: { orderBy: { id: "desc" }, take: 20 } },
    orderBy: { createdAt: "asc" },
  });
  return { webhooks: webhooks.map((webhook) => webhookView(webhook, webhook.deliveries)) };
}
