"use server";

import { formAction } from "@/app/_web/form-action";
import { optionalNumber, optionalText, text } from "@/app/_web/read-form";
import { readSplitValue } from "@/components/vendor/split-value";
import { removeQuota } from "@/lib/operations/quotas/remove-quota";
import { setJudgeCap } from "@/lib/operations/quotas/set-judge-cap";
import { setQuota } from "@/lib/operations/quotas/set-quota";

function readScope(form: FormData): object {
  return { organization: optionalText(form, "organization"), ...readSplitValue(text(form, "split")) };
}

export const setQuotaAction = formAction(async (ctx, form) => {
  await setQuota(ctx, {
    ...readScope(form),
    cells_per_period: optionalNumber(form, "cells_per_period") ?? null,
    period_days: optionalNumber(form, "period_days"),
    cells_at_once: optionalNumber(form, "cells_at_once") ?? null,
  });
  return { message: "Saved. It applies from the next submission." };
});

export const removeQuotaAction = formAction(async (ctx, form) => {
  await removeQuota(ctx, readScope(form));
});

export const setJudgeCapAction = formAction(async (ctx, form) => {
  await setJudgeCap(ctx, { daily_judge_calls: optionalNumber(form, "daily_judge_calls") ?? null });
  return { message: "Saved." };
});
