import { networkFault } from "@/lib/models/network-fault";
import type { Site } from "@/lib/operations/context";
import type { Webhook, WebhookDelivery } from "@/lib/platform/generated/client";
import { signDelivery } from "./sign-delivery";

export const REPLY_SECONDS = 10;

export interface Attempt {
  delivered: boolean;
  result: string;
}

/** One try. Only the reply's status is read, so a webhook cannot be used to fetch a page. */
export async function sendDelivery(
  site: Site,
  webhook: Webhook,
  { id, body }: Pick<WebhookDelivery, "id" | "body">,
): Promise<Attempt> {
  const secret = site.secrets.unseal(webhook.sealedSecret, webhook.id);
  if (secret === null) {
    return {
      delivered: false,
      result: "Its secret was sealed under another ARGUS_SECRET. Delete the webhook and add it again.",
    };
  }
  const signal = AbortSignal.timeout(REPLY_SECONDS * 1000);
  const headers = { "content-type": "application/json", ...signDelivery(secret, id, body, new Date()) };
  try {
    const reply = await site.outbound.request({ url: webhook.url, method: "POST", headers, body, signal });
    reply.body.destroy();
    const kind = Math.floor(reply.status / 100);
    return {
      delivered: kind === 2,
      result: `HTTP ${reply.status}${kind === 3 ? ": redirects are not followed." : ""}`,
    };
  } catch (error) {
    const result = signal.aborted ? `No reply within ${REPLY_SECONDS} seconds.` : networkFault(error).message;
    return { delivered: false, result };
  }
}
