import type { Metadata } from "next";
import { Fragment, type ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { OrganizationBadges } from "@/components/people/badges";
import { MemberList } from "@/components/people/member-list";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { TextField } from "@/components/ui/fields";
import { PageHeader } from "@/components/ui/page-header";
import { Row, RowList } from "@/components/ui/row-list";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { getOrganization } from "@/lib/operations/people/get-organization";
import { getUser } from "@/lib/operations/people/get-user";
import { requireMember } from "@/lib/operations/permissions";
import {
  createInvitationAction,
  createOrganizationAction,
  removeMemberAction,
  renameOrganizationAction,
  switchOrganizationAction,
  withdrawInvitationAction,
} from "./actions";

export const metadata: Metadata = { title: "Organisation" };

export default async function OrganizationPage(): Promise<ReactNode> {
  const [user, organization] = await loadPage((ctx) => {
    const { userId, organizationId } = requireMember(ctx.actor);
    return Promise.all([getUser(ctx, userId), getOrganization(ctx, organizationId)]);
  });
  // The key clears an invitation link off the page when the organisation changes.
  return (
    <Fragment key={organization.id}>
      <PageHeader
        title={organization.name}
        badges={<OrganizationBadges organization={organization} />}
        description="You are acting for this organisation. It owns the endpoints and runs that you make."
      />
      <Section
        aside
        title="Members"
        description="Each can use its endpoints, invite others, and remove those who joined later."
      >
        <MemberList organization={organization} remove={removeMemberAction} />
      </Section>
      <Section aside title="Invitations" description="A link lets one person join, within seven days.">
        <div className="space-y-4">
          <ActionForm action={createInvitationAction} submit="Create invitation link" className="max-w-3xl" />
          {organization.invitations.length > 0 && (
            <RowList label="Open invitations">
              {organization.invitations.map(({ id, issuer, expires_at }) => (
                <Row
                  key={id}
                  title={issuer ? `From ${issuer}` : "Invitation"}
                  details={
                    <>
                      Expires <Time value={expires_at} withTime />
                    </>
                  }
                  action={
                    <ActionForm
                      action={withdrawInvitationAction}
                      hidden={{ id }}
                      submit="Withdraw"
                      variant="secondary"
                      size="small"
                    />
                  }
                />
              ))}
            </RowList>
          )}
        </div>
      </Section>
      {organization.renamable && (
        <Section
          aside
          title="Name"
          description="Once it has a run, or is verified or trusted, only a maintainer can change it."
        >
          <ActionForm
            action={renameOrganizationAction}
            hidden={{ id: organization.id }}
            submit="Save name"
            variant="secondary"
            className="max-w-sm"
          >
            <TextField
              name="organization"
              label="Organisation name"
              defaultValue={organization.name}
              required
            />
          </ActionForm>
        </Section>
      )}
      <Section aside title="Your organisations" description="You act for one at a time.">
        <div className="space-y-4">
          <RowList label="Your organisations">
            {user.organizations.map(({ id, name, suspended }) => (
              <Row
                key={id}
                title={name}
                action={
                  id === organization.id ? (
                    <Badge tone="accent">Current</Badge>
                  ) : suspended ? (
                    <Badge tone="bad">Suspended</Badge>
                  ) : (
                    <ActionForm
                      action={switchOrganizationAction}
                      hidden={{ id }}
                      submit="Switch"
                      variant="secondary"
                      size="small"
                    />
                  )
                }
              />
            ))}
          </RowList>
          <ActionForm
            action={createOrganizationAction}
            submit="Create organisation"
            variant="secondary"
            className="max-w-sm"
          >
            <TextField name="organization" label="New organisation" autoComplete="off" required />
          </ActionForm>
        </div>
      </Section>
    </Fragment>
  );
}
