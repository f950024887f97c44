"use server";

import { redirect } from "next/navigation";
import { readNewAccount } from "@/app/(people)/_parts/read-new-account";
import { clientAddress } from "@/app/_web/client-address";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { startSession } from "@/app/_web/session-cookie";
import { acceptInvitation } from "@/lib/operations/people/accept-invitation";
import { signUpInvited } from "@/lib/operations/people/sign-up-invited";

export const acceptInvitationAction = formAction(async (ctx, form) => {
  await startSession(await acceptInvitation(ctx, text(form, "secret")));
  redirect("/account/organization");
});

export const signUpInvitedAction = formAction(async (ctx, form) => {
  await startSession(
    await signUpInvited(ctx, await clientAddress(), text(form, "secret"), readNewAccount(form)),
  );
  redirect("/account/organization");
});
