import type { Metadata } from "next";
import type { ReactNode } from "react";
import { removeMemberAction, renameOrganizationAction } from "@/app/(people)/account/organization/actions";
import { loadPage } from "@/app/_web/load-page";
import { setStandingAction, suspendOrganizationAction } from "@/app/admin/people/actions";
import { OrganizationBadges } from "@/components/people/badges";
import { MemberList } from "@/components/people/member-list";
import { SuspensionForm } from "@/components/people/suspension-form";
import { ActionForm } from "@/components/ui/action-form";
import { DefinitionList } from "@/components/ui/definition-list";
import { CheckboxField, TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { getOrganization } from "@/lib/operations/people/get-organization";
import { requireMaintainer } from "@/lib/operations/permissions";

export const metadata: Metadata = { title: "Organisation" };

export default async function OrganizationPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const organization = await loadPage((ctx) => {
    requireMaintainer(ctx.actor);
    return getOrganization(ctx, id);
  });
  const facts = [
    { term: "Created", value: <Time value={organization.created_at} /> },
    { term: "Endpoints", value: organization.counts.endpoints },
    { term: "Runs", value: organization.counts.runs },
  ];
  return (
    <>
      <PageHeader
        eyebrow={<Link href="/admin/people/organizations">Organisations</Link>}
        title={organization.name}
        badges={<OrganizationBadges organization={organization} />}
      />
      <DefinitionList layout="strip" items={facts} />
      <Section aside title="Standing" description="What the maintainers vouch for.">
        <ActionForm action={setStandingAction} hidden={{ id }} submit="Save standing" className="max-w-sm">
          <CheckboxField
            name="verified"
            label="Verified"
            hint="You have checked that it is who its name says."
            defaultChecked={organization.verified}
          />
          <CheckboxField
            name="trusted"
            label="Trusted"
            hint="Its runs on public splits start without admission."
            defaultChecked={organization.trusted}
          />
        </ActionForm>
      </Section>
      <Section aside title="Members">
        <MemberList
          organization={organization}
          remove={removeMemberAction}
          hrefOf={(user) => `/admin/people/users/${user}`}
        />
      </Section>
      <Section
        aside
        title="Name"
        description="Renaming frees a name that was taken by somebody with no right to it."
      >
        <ActionForm
          action={renameOrganizationAction}
          hidden={{ id }}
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
      <Section
        aside
        title="Suspension"
        description="Nobody can act for a suspended organisation, by session or by token. Its unfinished runs are cancelled for good; its published entries stay."
      >
        <SuspensionForm action={suspendOrganizationAction} subject={organization} />
      </Section>
    </>
  );
}
