import type { Site } from "@/lib/operations/context";
import type { WebhookDelivery } from "@/lib/platform/generated/client";
import { REPLY_SECONDS, sendDelivery } from "./send-delivery";

const MAX_TRIES = 10;
const KEEP_DAYS = 30;
/** A worker that dies mid-try leaves its delivery due again after this long. */
const LEASE_SECONDS = 3 * REPLY_SECONDS;

export type ClaimedDelivery = Pick<WebhookDelivery, "id" | "webhookId" | "body" | "tries">;

/** The oldest due delivery of each webhook that is not `busy`, so that a slow receiver holds one slot at most. */
export async function claimDeliveries(
  { pool }: Site,
  busy: string[],
  limit: number,
): Promise<ClaimedDelivery[]> {
  const { rows } = await pool.query<ClaimedDelivery>(
    `WITH claimed AS MATERIALIZED (
       SELECT id FROM "WebhookDelivery" WHERE "dueAt" <= now() AND id IN (
         SELECT min(id) FROM "WebhookDelivery" WHERE "dueAt" <= now() AND "webhookId" <> ALL($1) GROUP BY "webhookId")
       ORDER BY "dueAt" LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED)
     UPDATE "WebhookDelivery" d SET tries = tries + 1, "dueAt" = now() + make_interval(secs => $3)
     FROM claimed WHERE d.id = claimed.id RETURNING d.id, "webhookId", body, tries`,
    [busy, limit, LEASE_SECONDS],
  );
  return rows;
}

/** For workers. By default the waits start at 5 s and treble, so the tries span nearly 14 hours. */
export async function deliverClaimed(site: Site, delivery: ClaimedDelivery): Promise<void> {
  const { id, webhookId, tries } = delivery;
  const webhook = await site.db.webhook.findUnique({
    where: { id: webhookId },
    include: { organization: true },
  });
  if (webhook === null) return;
  const suspended = webhook.organization.suspendedAt !== null;
  const { delivered, result } = suspended
    ? { delivered: false, result: "Not sent: the organisation was suspended." }
    : await sendDelivery(site, webhook, delivery);

  const now = Date.now();
  const again = !delivered && !suspended && tries < MAX_TRIES;
  await site.db.webhookDelivery.updateMany({
    where: { id, deliveredAt: null },
    data: {
      result,
      deliveredAt: delivered ? new Date(now) : null,
      dueAt: again ? new Date(now + 10 * site.settings.retryBaseMs * 3 ** (tries - 1)) : null,
    },
  });
  await site.db.webhookDelivery.deleteMany({
    where: { webhookId, dueAt: null, createdAt: { lt: new Date(now - KEEP_DAYS * 86_400_000) } },
  });
}
