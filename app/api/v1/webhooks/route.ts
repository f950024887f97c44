import { defineRoute } from "@/app/api/_api/define-route";
import {
  createdWebhookSchema,
  createWebhook,
  newWebhookSchema,
} from "@/lib/operations/webhooks/create-webhook";
import { listWebhooks, webhookListSchema } from "@/lib/operations/webhooks/list-webhooks";

export const GET = defineRoute(
  { summary: "List webhooks, with their recent deliveries", reply: webhookListSchema },
  (ctx) => listWebhooks(ctx),
);

export const POST = defineRoute(
  { summary: "Add a webhook", body: newWebhookSchema, reply: createdWebhookSchema, status: 201 },
  (ctx, { input }) => createWebhook(ctx, input),
);
