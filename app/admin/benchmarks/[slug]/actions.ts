"use server";

import { formAction } from "@/app/_web/form-action";
import { list, optionalText, text } from "@/app/_web/read-form";
import { setGrading } from "@/lib/operations/benchmarks/set-grading";

export const setGradingAction = formAction(async (ctx, form) => {
  await setGrading(ctx, text(form, "slug"), {
    judges: list(form, "judges"),
    reader: optionalText(form, "reader") ?? null,
  });
  return { message: "Judge and reader saved. They apply to runs that start from now on." };
});
