import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/(people)/_parts/new-account-fields";
import { signInWithProviderAction } from "@/app/(people)/sign-in/actions";
import { loadPage } from "@/app/_web/load-page";
import { signInProviders } from "@/app/_web/sign-in-providers";
import { UserBadges } from "@/components/people/badges";
import { ActionForm } from "@/components/ui/action-form";
import { PasswordField, TextField } from "@/components/ui/fields";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { getUser } from "@/lib/operations/people/get-user";
import { requireMember } from "@/lib/operations/permissions";
import {
  changePasswordAction,
  disconnectIdentityAction,
  endOtherSessionsAction,
  renameUserAction,
} from "./actions";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage(): Promise<ReactNode> {
  const { user, providers } = await loadPage(async (ctx) => ({
    user: await getUser(ctx, requireMember(ctx.actor).userId),
    providers: signInProviders(ctx),
  }));
  return (
    <>
      <PageHeader
        title="Your account"
        badges={<UserBadges user={user} />}
        description={`Signed in as ${user.email}.`}
      />
      <Section
        aside
        title="Profile"
        description="Seen by maintainers and by the members of your organisations."
      >
        <ActionForm action={renameUserAction} submit="Save name" variant="secondary" className="max-w-sm">
          <TextField name="name" label="Name" defaultValue={user.name} autoComplete="name" required />
        </ActionForm>
      </Section>
      <Section aside title="Password" description="Saving a new one signs you out everywhere else.">
        <ActionForm
          action={changePasswordAction}
          submit={user.has_password ? "Change password" : "Set password"}
          variant="secondary"
          className="max-w-sm"
        >
          {user.has_password && (
            <PasswordField
              name="current_password"
              label="Current password"
              autoComplete="current-password"
              required
            />
          )}
          <NewPasswordField name="new_password" label="New password" />
        </ActionForm>
      </Section>
      {providers.length > 0 && (
        <Section aside title="Providers" description="Connect one to sign in with it.">
          <div className="flex max-w-sm flex-col gap-2">
            {providers.map(({ id, name, key }) =>
              user.providers.includes(key) ? (
                <ActionForm
                  key={`disconnect-${id}`}
                  action={disconnectIdentityAction}
                  hidden={{ provider: key }}
                  submit={`Disconnect ${name}`}
                  variant="secondary"
                />
              ) : (
                <ActionForm
                  key={id}
                  action={signInWithProviderAction}
                  hidden={{ provider: id, next: "/account" }}
                  submit={`Connect ${name}`}
                  variant="secondary"
                />
              ),
            )}
          </div>
        </Section>
      )}
      <Section
        aside
        title="Sessions"
        description="A session lasts 30 days. Ending them leaves API tokens working."
      >
        <ActionForm
          action={endOtherSessionsAction}
          submit="Sign out everywhere else"
          variant="secondary"
          className="max-w-sm"
        />
      </Section>
    </>
  );
}
