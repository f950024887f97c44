import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ProviderButtons } from "@/app/(people)/_parts/provider-buttons";
import { pageContext } from "@/app/_web/page-context";
import { safeReturnPath } from "@/app/_web/return-path";
import { signInProviders } from "@/app/_web/sign-in-providers";
import { DeadEnd } from "@/components/shell/dead-end";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { PasswordField, TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { NarrowPage } from "@/components/ui/narrow-page";
import { Notice } from "@/components/ui/notice";
import { signInAction } from "./actions";

export const metadata: Metadata = { title: "Sign in" };

/** By code, so that a link cannot put words of its own on this page. */
const REFUSALS = new Map([
  [
    "conflict",
    "An account with that email exists already. Sign in with its password, then connect the provider on your account page.",
  ],
  ["invalid", "The provider gave no email address. Let it share one, or sign up with a password."],
  ["forbidden", "This account or its organisation is suspended. Ask a maintainer of this site."],
  ["rate_limited", "Too many accounts have been made from your address. Try again in an hour."],
]);
const UNFINISHED = "The sign-in was cancelled or did not finish. Try again.";

interface Props {
  searchParams: Promise<{ next?: unknown; error?: unknown }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  const next = safeReturnPath(query.next);
  const ctx = await pageContext();
  if (ctx.actor.kind === "member") {
    if (query.error === undefined) redirect(next ?? "/dashboard");
    return (
      <DeadEnd
        eyebrow="Account"
        title="Nothing was connected"
        actions={<ButtonLink href="/account">Back to your account</ButtonLink>}
      >
        {query.error === "conflict" ? "That identity belongs to another account on this site." : UNFINISHED}
      </DeadEnd>
    );
  }
  return (
    <NarrowPage
      title="Sign in"
      description="An account is for submitting models. Reading the board needs none."
      footer={
        <>
          <p>
            New here?{" "}
            <Link href={next ? `/sign-up?${new URLSearchParams({ next })}` : "/sign-up"}>
              Create an account
            </Link>
            .
          </p>
          <p>Forgotten your password? Ask a maintainer for a reset link.</p>
        </>
      }
    >
      {query.error !== undefined && (
        <Notice tone="bad" role="alert">
          {REFUSALS.get(String(query.error)) ?? UNFINISHED}
        </Notice>
      )}
      <ActionForm
        action={signInAction}
        hidden={{ next: next ?? "" }}
        submit="Sign in"
        pending="Signing in…"
        className="[&_button]:w-full"
      >
        <TextField name="email" label="Email" type="email" autoComplete="username" required />
        <PasswordField name="password" label="Password" autoComplete="current-password" required />
      </ActionForm>
      <ProviderButtons providers={signInProviders(ctx)} next={next ?? ""} />
    </NarrowPage>
  );
}
