"use server";

import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { checked, optionalText, text } from "@/app/_web/read-form";
import { issueResetLink } from "@/lib/operations/people/issue-reset-link";
import { setRole } from "@/lib/operations/people/set-role";
import { setStanding } from "@/lib/operations/people/set-standing";
import { suspendOrganization } from "@/lib/operations/people/suspend-organization";
import { suspendUser } from "@/lib/operations/people/suspend-user";

function readSuspension(form: FormData): unknown {
  return { suspended: checked(form, "suspended"), reason: optionalText(form, "reason") };
}

export const setRoleAction = formAction(async (ctx, form) => {
  const id = text(form, "id");
  await setRole(ctx, id, { role: text(form, "role") });
  if (ctx.actor.kind === "member" && ctx.actor.userId === id) redirect("/account");
});

export const suspendUserAction = formAction((ctx, form) =>
  suspendUser(ctx, text(form, "id"), readSuspension(form)),
);

export const issueResetLinkAction = formAction(async (ctx, form) => {
  const { url } = await issueResetLink(ctx, { email: text(form, "email") });
  return {
    message: "Whoever holds this link can take the account. It is not shown again.",
    secret: { label: "Reset link", value: url },
  };
});

export const setStandingAction = formAction(async (ctx, form) => {
  await setStanding(ctx, text(form, "id"), {
    verified: checked(form, "verified"),
    trusted: checked(form, "trusted"),
  });
  return { message: "Standing saved." };
});

export const suspendOrganizationAction = formAction((ctx, form) =>
  suspendOrganization(ctx, text(form, "id"), readSuspension(form)),
);
