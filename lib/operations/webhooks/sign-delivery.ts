import { createHmac } from "node:crypto";

export const SECRET_PREFIX = "whsec_";

/** The headers of the Standard Webhooks scheme: an HMAC-SHA256 of `<id>.<timestamp>.<body>`. */
export function signDelivery(secret: string, id: string, body: string, at: Date): Record<string, string> {
  const timestamp = String(Math.floor(at.getTime() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}
