"use server";

import { redirect } from "next/navigation";
import { readNewAccount } from "@/app/(people)/_parts/read-new-account";
import { clientAddress } from "@/app/_web/client-address";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { safeReturnPath } from "@/app/_web/return-path";
import { startSession } from "@/app/_web/session-cookie";
import { signUp } from "@/lib/operations/people/sign-up";

export const signUpAction = formAction(async (ctx, form) => {
  const input = { ...readNewAccount(form), organization: text(form, "organization") };
  await startSession(await signUp(ctx, await clientAddress(), input));
  redirect(safeReturnPath(text(form, "next")) ?? "/dashboard");
});
