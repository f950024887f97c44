"use server";

import { formAction } from "@/app/_web/form-action";
import { checked, optionalText, text } from "@/app/_web/read-form";
import { startPrivateCheck } from "@/lib/operations/moderation/start-private-check";
import { admitRun } from "@/lib/operations/runs/admit-run";
import { publishRun } from "@/lib/operations/runs/publish-run";
import { rejectRun } from "@/lib/operations/runs/reject-run";
import { resumeRun } from "@/lib/operations/runs/resume-run";
import { retractRun } from "@/lib/operations/runs/retract-run";

function readReason(form: FormData): { reason?: string } {
  return { reason: optionalText(form, "reason") };
}

export const admitAction = formAction(async (ctx, form) => {
  await admitRun(ctx, text(form, "id"), { oracle: checked(form, "oracle"), ...readReason(form) });
});

export const publishAction = formAction(async (ctx, form) => {
  await publishRun(ctx, text(form, "id"), readReason(form));
});

export const rejectAction = formAction(async (ctx, form) => {
  await rejectRun(ctx, text(form, "id"), readReason(form));
});

export const retractAction = formAction(async (ctx, form) => {
  await retractRun(ctx, text(form, "id"), readReason(form));
});

export const resumeAction = formAction(async (ctx, form) => {
  await resumeRun(ctx, text(form, "id"), {});
});

export const checkPrivatelyAction = formAction(async (ctx, form) => {
  await startPrivateCheck(ctx, text(form, "id"), { split: optionalText(form, "split") });
});
