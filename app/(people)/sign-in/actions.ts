"use server";

import { redirect } from "next/navigation";
import { signInWithCredentials, signInWithProvider, signOut } from "@/app/_web/auth";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { safeReturnPath } from "@/app/_web/return-path";

function destination(form: FormData): string {
  return safeReturnPath(text(form, "next")) ?? "/dashboard";
}

export const signInAction = formAction(async (_ctx, form) => {
  await signInWithCredentials(text(form, "email"), text(form, "password"));
  redirect(destination(form));
});

export const signInWithProviderAction = formAction((_ctx, form) =>
  signInWithProvider(text(form, "provider"), destination(form)),
);

export const signOutAction = formAction(async () => {
  await signOut();
  redirect("/");
});
