"use server";

import { formAction } from "@/app/_web/form-action";
import { checked, optionalText, text } from "@/app/_web/read-form";
import { grantQuestionExport } from "@/lib/operations/retrieval/grant-question-export";
import { setGenerator } from "@/lib/operations/retrieval/set-generator";

export const setGeneratorAction = formAction(async (ctx, form) => {
  await setGenerator(ctx, text(form, "slug"), { generator: optionalText(form, "generator") ?? null });
  return { message: "Generator saved. It applies to runs that are submitted from now on." };
});

export const grantExportAction = formAction(async (ctx, form) => {
  const granted = !checked(form, "withdraw");
  await grantQuestionExport(
    ctx,
    { slug: text(form, "slug"), split: text(form, "split") },
    { organization: text(form, "organization"), granted },
  );
  return { message: granted ? "Export granted." : "Grant withdrawn." };
});
