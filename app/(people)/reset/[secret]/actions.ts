"use server";

import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { startSession } from "@/app/_web/session-cookie";
import { resetPassword } from "@/lib/operations/people/reset-password";

export const resetPasswordAction = formAction(async (ctx, form) => {
  await startSession(await resetPassword(ctx, text(form, "secret"), { password: text(form, "password") }));
  redirect("/account");
});
