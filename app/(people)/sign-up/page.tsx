import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NewAccountFields } from "@/app/(people)/_parts/new-account-fields";
import { ProviderButtons } from "@/app/(people)/_parts/provider-buttons";
import { pageContext } from "@/app/_web/page-context";
import { safeReturnPath, signInPath } from "@/app/_web/return-path";
import { signInProviders } from "@/app/_web/sign-in-providers";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { NarrowPage } from "@/components/ui/narrow-page";
import { signUpAction } from "./actions";

export const metadata: Metadata = { title: "Create an account" };

export default async function SignUpPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const next = safeReturnPath((await searchParams).next);
  const ctx = await pageContext();
  if (ctx.actor.kind === "member") redirect(next ?? "/dashboard");
  return (
    <NarrowPage
      title="Create an account"
      description="Then register an endpoint and submit it to a benchmark."
      footer={
        <p>
          Have an account? <Link href={signInPath(next)}>Sign in</Link>.
        </p>
      }
    >
      <ActionForm
        action={signUpAction}
        hidden={{ next: next ?? "" }}
        submit="Create account"
        pending="Creating…"
        className="[&_button]:w-full"
      >
        <NewAccountFields />
        <TextField
          name="organization"
          label="Organisation"
          hint="Shown beside your entries. To join one that is already here, ask a member for an invitation link."
          autoComplete="organization"
          required
        />
      </ActionForm>
      <ProviderButtons providers={signInProviders(ctx)} next={next ?? "/account/organization"} />
    </NarrowPage>
  );
}
