import type { Site } from "@/lib/operations/context";
import { claimDeliveries, deliverClaimed } from "@/lib/operations/webhooks/deliver-webhooks";

const AT_ONCE = 32;

export interface WebhookCourier {
  /** Starts the deliveries that are due, and does not wait for them. */
  dispatch(): Promise<void>;
  settled(): Promise<unknown>;
}

/** Works from the outbox and outside the queues, so that a receiver can hold up no run. */
export function webhookCourier(site: Site): WebhookCourier {
  const sending = new Map<string, Promise<void>>();
  return {
    async dispatch() {
      for (const delivery of await claimDeliveries(site, [...sending.keys()], AT_ONCE - sending.size)) {
        const sent = deliverClaimed(site, delivery)
          .catch((error: unknown) =>
            site.log.warn({ error, delivery: delivery.id }, "a delivery will be tried again"),
          )
          .finally(() => sending.delete(delivery.webhookId));
        sending.set(delivery.webhookId, sent);
      }
    },
    settled: () => Promise.all(sending.values()),
  };
}
