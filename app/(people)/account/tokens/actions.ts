"use server";

import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { createToken } from "@/lib/operations/people/create-token";
import { revokeToken } from "@/lib/operations/people/revoke-token";

export const createTokenAction = formAction(async (ctx, form) => {
  const { token } = await createToken(ctx, { name: text(form, "name") });
  return {
    message: "Copy this token now. It is not shown again.",
    secret: { label: "New token", value: token },
  };
});

export const revokeTokenAction = formAction((ctx, form) => revokeToken(ctx, text(form, "id")));
