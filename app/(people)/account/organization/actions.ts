"use server";

import { clientAddress } from "@/app/_web/client-address";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { startSession } from "@/app/_web/session-cookie";
import { createInvitation } from "@/lib/operations/people/create-invitation";
import { createOrganization } from "@/lib/operations/people/create-organization";
import { removeMember } from "@/lib/operations/people/remove-member";
import { renameOrganization } from "@/lib/operations/people/rename-organization";
import { switchOrganization } from "@/lib/operations/people/switch-organization";
import { withdrawInvitation } from "@/lib/operations/people/withdraw-invitation";

export const createInvitationAction = formAction(async (ctx) => {
  const { url } = await createInvitation(ctx);
  return {
    message: "Send this link to one person. It is not shown again.",
    secret: { label: "Invitation link", value: url },
  };
});

export const withdrawInvitationAction = formAction((ctx, form) => withdrawInvitation(ctx, text(form, "id")));

export const removeMemberAction = formAction((ctx, form) =>
  removeMember(ctx, text(form, "organization_id"), text(form, "user_id")),
);

export const renameOrganizationAction = formAction(async (ctx, form) => {
  await renameOrganization(ctx, text(form, "id"), { organization: text(form, "organization") });
  return { message: "Name saved." };
});

export const switchOrganizationAction = formAction(async (ctx, form) => {
  await startSession(await switchOrganization(ctx, text(form, "id")));
});

export const createOrganizationAction = formAction(async (ctx, form) => {
  await startSession(
    await createOrganization(ctx, await clientAddress(), { organization: text(form, "organization") }),
  );
});
