"use server";

import { formAction } from "@/app/_web/form-action";
import { list, text } from "@/app/_web/read-form";
import { createWebhook } from "@/lib/operations/webhooks/create-webhook";
import { deleteWebhook } from "@/lib/operations/webhooks/delete-webhook";
import { testWebhook } from "@/lib/operations/webhooks/test-webhook";

export const createWebhookAction = formAction(async (ctx, form) => {
  const { secret } = await createWebhook(ctx, { url: text(form, "url"), events: list(form, "events") });
  return {
    message: "Copy this secret now. It is not shown again.",
    secret: { label: "Signing secret", value: secret },
  };
});

export const testWebhookAction = formAction(async (ctx, form) => {
  await testWebhook(ctx, text(form, "id"));
});

export const deleteWebhookAction = formAction((ctx, form) => deleteWebhook(ctx, text(form, "id")));
