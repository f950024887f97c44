"use server";

import { clientAddress } from "@/app/_web/client-address";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { startSession } from "@/app/_web/session-cookie";
import { changePassword } from "@/lib/operations/people/change-password";
import { disconnectIdentity } from "@/lib/operations/people/disconnect-identity";
import { endOtherSessions } from "@/lib/operations/people/end-other-sessions";
import { renameUser } from "@/lib/operations/people/rename-user";

export const renameUserAction = formAction(async (ctx, form) => {
  await renameUser(ctx, { name: text(form, "name") });
  return { message: "Name saved." };
});

export const changePasswordAction = formAction(async (ctx, form) => {
  const input = {
    current_password: text(form, "current_password"),
    new_password: text(form, "new_password"),
  };
  await startSession(await changePassword(ctx, await clientAddress(), input));
  return { message: "Password saved. You are signed out everywhere else." };
});

export const endOtherSessionsAction = formAction(async (ctx) => {
  await startSession(await endOtherSessions(ctx));
  return { message: "You are signed out everywhere else." };
});

export const disconnectIdentityAction = formAction((ctx, form) =>
  disconnectIdentity(ctx, { provider: text(form, "provider") }),
);
