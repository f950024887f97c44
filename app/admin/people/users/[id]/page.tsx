import type { Metadata } from "next";
import type { ReactNode } from "react";
import { revokeTokenAction } from "@/app/(people)/account/tokens/actions";
import { loadPage } from "@/app/_web/load-page";
import { issueResetLinkAction, setRoleAction, suspendUserAction } from "@/app/admin/people/actions";
import { UserBadges } from "@/components/people/badges";
import { SuspensionForm } from "@/components/people/suspension-form";
import { TokenList } from "@/components/people/token-list";
import { ActionForm } from "@/components/ui/action-form";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { getUser } from "@/lib/operations/people/get-user";
import { requireMaintainer, requireMember } from "@/lib/operations/permissions";

export const metadata: Metadata = { title: "User" };

export default async function UserPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { user, isYou } = await loadPage(async (ctx) => {
    requireMaintainer(ctx.actor);
    return { user: await getUser(ctx, id), isYou: requireMember(ctx.actor).userId === id };
  });
  const organizations = user.organizations.map((organization) => (
    <Link
      key={organization.id}
      href={`/admin/people/organizations/${organization.id}`}
      className="link block"
    >
      {organization.name}
    </Link>
  ));
  const facts = [
    { term: "Email", value: user.email },
    {
      term: "Signs in with",
      value: [...(user.has_password ? ["Password"] : []), ...user.providers].join(", ") || "Nothing yet",
    },
    { term: "Joined", value: <Time value={user.created_at} /> },
    { term: "Organisations", value: organizations },
  ];
  return (
    <>
      <PageHeader
        eyebrow={<Link href="/admin/people">Users</Link>}
        title={user.name}
        badges={<UserBadges user={user} />}
      />
      <DefinitionList layout="strip" items={facts} />
      <Section
        aside
        title="Role"
        description="A maintainer sees every answer key, and moderates runs and people."
      >
        {user.role === "vendor" ? (
          <ActionForm
            key="promote"
            action={setRoleAction}
            hidden={{ id, role: "maintainer" }}
            submit="Make maintainer"
            confirm={`Whoever holds this account or one of its tokens will be able to read every answer key. Nobody has verified that it is ${user.email}.`}
            className="max-w-sm"
          />
        ) : (
          <ActionForm
            action={setRoleAction}
            hidden={{ id, role: "vendor" }}
            submit="Make vendor"
            confirm={`${isYou ? "You" : "They"} lose a maintainer's access at once, by token too, but can still edit any judge that ${isYou ? "your" : "their"} organisations own.`}
            className="max-w-sm"
          />
        )}
      </Section>
      <Section aside title="API tokens">
        <TokenList tokens={user.tokens} revoke={revokeTokenAction} />
      </Section>
      {!isYou && !user.suspended && (
        <Section
          aside
          title="Password"
          description="A reset link works once, within a day. Send it by a channel that you trust."
        >
          <ActionForm
            action={issueResetLinkAction}
            hidden={{ email: user.email }}
            submit="Create reset link"
            variant="secondary"
            className="max-w-3xl"
          />
        </Section>
      )}
      {!isYou && (
        <Section
          aside
          title="Suspension"
          description="A suspended user cannot sign in, and their sessions and tokens stop working at once."
        >
          <SuspensionForm action={suspendUserAction} subject={user} />
        </Section>
      )}
    </>
  );
}
