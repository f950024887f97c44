"use server";

import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { fileBytes, optionalNumber, text } from "@/app/_web/read-form";
import { invalidField } from "@/lib/core/argus-error";
import { cancelBatch, resumeBatch } from "@/lib/operations/judging/change-batch";
import { drawSample } from "@/lib/operations/judging/draw-sample";
import { startControls } from "@/lib/operations/judging/start-controls";
import { startRegrade } from "@/lib/operations/judging/start-regrade";
import { switchRegrade } from "@/lib/operations/judging/switch-regrade";
import { uploadCalibration } from "@/lib/operations/judging/upload-calibration";

export const startRegradeAction = formAction(async (ctx, form) => {
  await startRegrade(ctx, text(form, "slug"), { split: text(form, "split") });
});

export const switchAction = formAction(
  async (ctx, form) => void (await switchRegrade(ctx, text(form, "id"))),
);
export const resumeAction = formAction(async (ctx, form) => void (await resumeBatch(ctx, text(form, "id"))));
export const cancelAction = formAction(async (ctx, form) => void (await cancelBatch(ctx, text(form, "id"))));

export const startControlsAction = formAction(async (ctx, form) => {
  await startControls(ctx, text(form, "slug"), {
    split: text(form, "split"),
    sample: optionalNumber(form, "sample"),
  });
});

export const drawSampleAction = formAction(async (ctx, form) => {
  const { id } = await drawSample(ctx, text(form, "slug"), {
    split: text(form, "split"),
    size: optionalNumber(form, "size"),
  });
  redirect(`/admin/benchmarks/${text(form, "slug")}/judge/${id}`);
});

export const uploadAction = formAction(async (ctx, form) => {
  const { n, warnings } = await uploadCalibration(ctx, text(form, "slug"), async () => {
    const bytes = await fileBytes(form, "file");
    if (bytes.length === 0) throw invalidField("file", "is missing or empty");
    return Buffer.from(bytes);
  });
  return { message: [`Saved the scores of ${n} answers.`, ...warnings].join(" ") };
});
