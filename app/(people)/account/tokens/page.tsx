import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { currentViewer } from "@/app/_web/page-context";
import { TokenList } from "@/components/people/token-list";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { getUser } from "@/lib/operations/people/get-user";
import { requireMember } from "@/lib/operations/permissions";
import { createTokenAction, revokeTokenAction } from "./actions";

export const metadata: Metadata = { title: "API tokens" };

export default async function TokensPage(): Promise<ReactNode> {
  const user = await loadPage((ctx) => getUser(ctx, requireMember(ctx.actor).userId));
  const viewer = await currentViewer();
  return (
    <>
      <PageHeader
        title="API tokens"
        description={
          <>
            A script sends one as{" "}
            <code className="whitespace-nowrap text-ink">Authorization: Bearer argus_…</code>
          </>
        }
      />
      <Section
        aside
        title="New token"
        description={`It acts as you, a ${user.role}, for ${viewer?.organizationName}.`}
      >
        <ActionForm action={createTokenAction} submit="Create token" className="max-w-xl">
          <TextField
            name="name"
            label="Token name"
            hint="Where it will be used, so that you know when to revoke it."
            className="max-w-sm"
            autoComplete="off"
            required
          />
        </ActionForm>
      </Section>
      <Section aside title="Active tokens" description="A revoked token stops working at once.">
        <TokenList tokens={user.tokens} revoke={revokeTokenAction} />
      </Section>
    </>
  );
}
