import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewAccountFields } from "@/app/(people)/_parts/new-account-fields";
import { ProviderButtons } from "@/app/(people)/_parts/provider-buttons";
import { SpentLink } from "@/app/(people)/_parts/spent-link";
import { loadPage } from "@/app/_web/load-page";
import { pageContext } from "@/app/_web/page-context";
import { signInPath } from "@/app/_web/return-path";
import { signInProviders } from "@/app/_web/sign-in-providers";
import { ActionForm } from "@/components/ui/action-form";
import { Link } from "@/components/ui/link";
import { NarrowPage } from "@/components/ui/narrow-page";
import { inspectInvitation } from "@/lib/operations/people/inspect-links";
import { acceptInvitationAction, signUpInvitedAction } from "./actions";

export const metadata: Metadata = { title: "Invitation" };

export default async function InvitationPage({
  params,
}: {
  params: Promise<{ secret: string }>;
}): Promise<ReactNode> {
  const { secret } = await params;
  const invitation = await loadPage((ctx) => inspectInvitation(ctx, secret));
  if (invitation === null) {
    return (
      <SpentLink kind="Invitation">
        It has been used or withdrawn, or has expired. Ask the person who invited you for a new one.
      </SpentLink>
    );
  }
  const ctx = await pageContext();
  const here = `/invitation/${secret}`;
  const heading = {
    title: `Join ${invitation.organization}`,
    description: "Members share its endpoints and runs, and see each other's names and emails.",
  };
  if (ctx.actor.kind === "member") {
    return (
      <NarrowPage {...heading}>
        <p>
          You are signed in as <strong className="font-semibold">{ctx.actor.email}</strong>. You stay in your
          other organisations, and can switch between them.
        </p>
        <ActionForm
          action={acceptInvitationAction}
          hidden={{ secret }}
          submit="Accept invitation"
          className="[&_button]:w-full"
        />
      </NarrowPage>
    );
  }
  return (
    <NarrowPage
      {...heading}
      footer={
        <p>
          Have an account? <Link href={signInPath(here)}>Sign in to join with it</Link>.
        </p>
      }
    >
      <ActionForm
        action={signUpInvitedAction}
        hidden={{ secret }}
        submit="Create account and join"
        pending="Creating…"
        className="[&_button]:w-full"
      >
        <NewAccountFields />
      </ActionForm>
      <ProviderButtons providers={signInProviders(ctx)} next={here} />
    </NarrowPage>
  );
}
