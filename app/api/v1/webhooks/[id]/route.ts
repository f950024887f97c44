import { defineRoute } from "@/app/api/_api/define-route";
import { deleteWebhook } from "@/lib/operations/webhooks/delete-webhook";
import { listWebhooks, webhookListSchema } from "@/lib/operations/webhooks/list-webhooks";

export const DELETE = defineRoute(
  { summary: "Delete a webhook, and list those left", reply: webhookListSchema },
  async (ctx, { params }) => {
    await deleteWebhook(ctx, params.id);
    return listWebhooks(ctx);
  },
);
