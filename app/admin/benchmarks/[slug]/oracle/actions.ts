"use server";

import { formAction } from "@/app/_web/form-action";
import { checked, optionalNumber, text } from "@/app/_web/read-form";
import { writeOracleResult } from "@/lib/operations/benchmarks/write-oracle-result";

export const writeOracleResultAction = formAction(async (ctx, form) => {
  const erase = checked(form, "erase");
  await writeOracleResult(ctx, text(form, "slug"), text(form, "split"), {
    sub_id: text(form, "sub_id"),
    text: erase ? null : text(form, "text"),
    questions_version: optionalNumber(form, "questions_version"),
  });
  return {
    message: erase ? "Back to what the answer key gives." : "Saved, for runs that start from now on.",
  };
});
