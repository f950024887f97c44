"use server";

import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { optionalNumber, text } from "@/app/_web/read-form";
import { gradeSample } from "@/lib/operations/judging/grade-sample";
import { withdrawCalibration } from "@/lib/operations/judging/withdraw-calibration";

export const gradeAction = formAction(async (ctx, form) => {
  const { id, benchmark, next } = await gradeSample(ctx, text(form, "id"), {
    at: optionalNumber(form, "at"),
    score: optionalNumber(form, "score"),
  });
  redirect(`/admin/benchmarks/${benchmark}/judge/${id}${next ? `?at=${next.at}` : ""}`);
});

export const withdrawAction = formAction(async (ctx, form) => {
  await withdrawCalibration(ctx, text(form, "id"), { reason: text(form, "reason") });
  redirect(`/admin/benchmarks/${encodeURIComponent(text(form, "benchmark"))}/judge`);
});
