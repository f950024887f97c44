import { randomBytes, randomUUID } from "node:crypto";
import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { RUN_EVENTS } from "@/lib/core/run-events";
import { urlRefusal } from "@/lib/models/address-guard";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { SECRET_PREFIX } from "./sign-delivery";
import { webhookView, webhookViewSchema } from "./webhook-view";

const MAX_WEBHOOKS = 5;

export const newWebhookSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: "must be a full URL, such as https://example.com/hook" })
    .max(2000),
  events: z
    .array(z.enum(RUN_EVENTS))
    .min(1, "needs at least one event")
    .optional()
    .describe("By default, all"),
});

export const createdWebhookSchema = webhookViewSchema.extend({
  secret: z.string().describe("Signs every delivery. Never shown again."),
});

export async function createWebhook(
  ctx: Context,
  input: unknown,
): Promise<z.infer<typeof createdWebhookSchema>> {
  const { organizationId } = requireMember(ctx.actor);
  const given = parseInput(newWebhookSchema, input);
  const url = new URL(given.url);
  if (url.username !== "" || url.password !== "") {
    throw invalidField("url", "must not hold a user name or password: check the signature instead");
  }
  if (urlRefusal(url, ctx.settings.allowHosts) !== null) {
    throw invalidField(
      "url",
      "must be a public HTTPS address, or one whose host a maintainer has added to ARGUS_ALLOW_HOSTS",
    );
  }
  const id = randomUUID();
  const secret = SECRET_PREFIX + randomBytes(32).toString("base64");
  const events = RUN_EVENTS.filter((event) => given.events?.includes(event) ?? true);

  return ctx.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Organization" WHERE id = ${organizationId} FOR NO KEY UPDATE`;
    if ((await tx.webhook.count({ where: { organizationId } })) >= MAX_WEBHOOKS) {
      throw new ArgusError(
        "conflict",
        `An organisation may have ${MAX_WEBHOOKS} webhooks. Delete one first.`,
      );
    }
    const webhook = await tx.webhook.create({
      data: { id, organizationId, url: url.href, events, sealedSecret: ctx.secrets.seal(secret, id) },
    });
    // The rest of a webhook's URL is often a secret of its own.
    await audit(tx, ctx.actor, "webhook.create", id, { host: url.host, events });
    return { ...webhookView(webhook, []), secret };
  });
}
