import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/(people)/_parts/new-account-fields";
import { SpentLink } from "@/app/(people)/_parts/spent-link";
import { loadPage } from "@/app/_web/load-page";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { NarrowPage } from "@/components/ui/narrow-page";
import { inspectResetLink } from "@/lib/operations/people/inspect-links";
import { resetPasswordAction } from "./actions";

export const metadata: Metadata = { title: "Choose a password" };

export default async function ResetPage({
  params,
}: {
  params: Promise<{ secret: string }>;
}): Promise<ReactNode> {
  const { secret } = await params;
  const link = await loadPage((ctx) => inspectResetLink(ctx, secret));
  if (link === null) {
    return (
      <SpentLink kind="Password reset">
        It has been used or replaced, or has expired. Ask a maintainer for a new one.
      </SpentLink>
    );
  }
  return (
    <NarrowPage
      title="Choose a password"
      description="This signs the account out everywhere else and disconnects its sign-in providers. Its API tokens keep working."
    >
      <ActionForm
        action={resetPasswordAction}
        hidden={{ secret }}
        submit="Set password"
        className="[&_button]:w-full"
      >
        <TextField name="email" label="Email" autoComplete="username" defaultValue={link.email} readOnly />
        <NewPasswordField label="New password" />
      </ActionForm>
    </NarrowPage>
  );
}
