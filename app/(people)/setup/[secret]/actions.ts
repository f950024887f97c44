"use server";

import { redirect } from "next/navigation";
import { readNewAccount } from "@/app/(people)/_parts/read-new-account";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { startSession } from "@/app/_web/session-cookie";
import { completeSetup } from "@/lib/operations/people/complete-setup";

export const completeSetupAction = formAction(async (ctx, form) => {
  const input = { ...readNewAccount(form), organization: text(form, "organization") };
  await startSession(await completeSetup(ctx, text(form, "secret"), input));
  redirect("/admin");
});
