"use server";

import { formAction } from "@/app/_web/form-action";
import { checked, list, optionalNumber, optionalText, text } from "@/app/_web/read-form";
import { clearDefaultBoard, setDefaultBoard } from "@/lib/operations/benchmarks/default-board";
import { renameBenchmark } from "@/lib/operations/benchmarks/rename-benchmark";
import { setGrading } from "@/lib/operations/benchmarks/set-grading";
import { updateSplit } from "@/lib/operations/benchmarks/update-split";

export const setGradingAction = formAction(async (ctx, form) => {
  await setGrading(ctx, text(form, "slug"), {
    judges: list(form, "judges"),
    reader: optionalText(form, "reader") ?? null,
  });
  const saved = form.has("reader") ? "Judge and reader saved. They apply" : "Judge saved. It applies";
  return { message: `${saved} to runs that start from now on.` };
});

export const updateSplitAction = formAction(async (ctx, form) => {
  await updateSplit(ctx, text(form, "slug"), text(form, "split"), {
    open: form.has("may_open") ? checked(form, "open") : undefined,
    deadline_hours: optionalNumber(form, "deadline_hours"),
  });
  return { message: "Split saved." };
});

export const renameBenchmarkAction = formAction(async (ctx, form) => {
  await renameBenchmark(ctx, text(form, "slug"), { title: text(form, "title") });
  return { message: "Title saved." };
});

export const setDefaultBoardAction = formAction(async (ctx, form) => {
  if (checked(form, "clear")) {
    await clearDefaultBoard(ctx);
    return { message: "The site now chooses its front page for itself." };
  }
  await setDefaultBoard(ctx, {
    benchmark: text(form, "benchmark"),
    split: optionalText(form, "split"),
    mode: optionalText(form, "mode"),
    protocol: optionalText(form, "protocol"),
  });
  return { message: "The front page now shows this board." };
});
