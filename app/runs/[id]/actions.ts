"use server";

import { formAction } from "@/app/_web/form-action";
import { optionalNumber, optionalText, text } from "@/app/_web/read-form";
import { cancelRun } from "@/lib/operations/runs/cancel-run";
import { forfeitItems } from "@/lib/operations/runs/forfeit-items";
import { pauseRun } from "@/lib/operations/runs/pause-run";
import { resumeRun } from "@/lib/operations/runs/resume-run";

export const pauseAction = formAction(async (ctx, form) => {
  await pauseRun(ctx, text(form, "id"));
});

export const resumeAction = formAction(async (ctx, form) => {
  await resumeRun(ctx, text(form, "id"), {
    api_key: optionalText(form, "api_key"),
    spending_cap: form.has("spending_cap") ? (optionalNumber(form, "spending_cap") ?? null) : undefined,
  });
});

export const forfeitAction = formAction(async (ctx, form) => {
  await forfeitItems(ctx, text(form, "id"), {});
});

export const cancelAction = formAction(async (ctx, form) => {
  await cancelRun(ctx, text(form, "id"));
});
