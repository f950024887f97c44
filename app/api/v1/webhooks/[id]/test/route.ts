import { defineRoute } from "@/app/api/_api/define-route";
import { testWebhook } from "@/lib/operations/webhooks/test-webhook";
import { deliveryViewSchema } from "@/lib/operations/webhooks/webhook-view";

export const POST = defineRoute(
  { summary: "Send a webhook a signed ping", reply: deliveryViewSchema },
  (ctx, { params }) => testWebhook(ctx, params.id),
);
