import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { EndpointFields } from "@/app/endpoints/_parts/endpoint-fields";
import {
  deleteHeadersAction,
  deleteKeyAction,
  preflightAction,
  updateEndpointAction,
} from "@/app/endpoints/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Simulated } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { PreflightBadge, PreflightReport } from "@/components/vendor/preflight-report";
import { getEndpoint } from "@/lib/operations/endpoints/get-endpoint";

export const metadata: Metadata = { title: "Endpoint", robots: { index: false } };

export default async function EndpointPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const endpoint = await loadPage((ctx) => getEndpoint(ctx, id));
  const facts = [
    { term: "Id", value: <code className="select-all">{id}</code> },
    { term: "Revision", value: endpoint.revision },
    { term: "Registered", value: <Time value={endpoint.created_at} /> },
  ];
  return (
    <>
      <PageHeader
        eyebrow={<Link href="/dashboard">Dashboard</Link>}
        title={endpoint.name}
        badges={
          <>
            {endpoint.simulated && <Simulated />}
            <PreflightBadge preflight={endpoint.preflight} />
          </>
        }
        actions={
          <ButtonLink href={`/submit?endpoint=${id}`} variant="primary">
            Submit a run
          </ButtonLink>
        }
      />
      <DefinitionList layout="strip" items={facts} />
      <Section aside title="Preflight" description="At most six short calls, none with benchmark content.">
        <ActionForm
          action={preflightAction}
          hidden={{ id }}
          submit="Run preflight"
          pending="Calling the endpoint…"
          variant="secondary"
          className="max-w-2xl"
        >
          <PreflightReport preflight={endpoint.preflight} />
        </ActionForm>
      </Section>
      <ActionForm
        action={updateEndpointAction}
        hidden={{ id }}
        submit="Save changes"
        className="mt-8 lg:[&>:last-child]:ml-80"
      >
        <EndpointFields values={endpoint} />
        <p className="max-w-2xl text-muted lg:ml-80">
          A key, limits and details apply at once, to runs under way too. A change to what shapes an answer
          makes a new revision, which only new runs use.
        </p>
      </ActionForm>
      <Section aside title="Stored secrets" description="Delete them when your runs are over. Results stay.">
        <div className="flex flex-col items-start gap-3">
          {endpoint.has_api_key ? (
            <ActionForm
              action={deleteKeyAction}
              hidden={{ id }}
              submit="Delete key"
              variant="danger"
              confirm="Unfinished runs that need it pause until you give another."
            />
          ) : (
            <p className="text-muted">No key is stored.</p>
          )}
          {endpoint.has_headers && (
            <ActionForm
              action={deleteHeadersAction}
              hidden={{ id }}
              submit="Delete headers"
              variant="danger"
              confirm="Later calls go without them, in unfinished runs too."
            />
          )}
        </div>
      </Section>
    </>
  );
}
