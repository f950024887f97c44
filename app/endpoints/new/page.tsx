import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { safeReturnPath } from "@/app/_web/return-path";
import { EndpointFields } from "@/app/endpoints/_parts/endpoint-fields";
import { createEndpointAction } from "@/app/endpoints/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { PresetPicker } from "@/components/vendor/preset-picker";
import { ENDPOINT_DEFAULTS } from "@/lib/operations/endpoints/endpoint-input";
import { listPresets } from "@/lib/operations/endpoints/list-presets";

export const metadata: Metadata = { title: "Register an endpoint", robots: { index: false } };

export default async function NewEndpointPage(props: {
  searchParams: Promise<{ preset?: string; api?: string; next?: string }>;
}): Promise<ReactNode> {
  const query = await props.searchParams;
  const presets = await loadPage(listPresets);
  const preset = presets.find(({ id }) => id === query.preset);
  const next = safeReturnPath(query.next);
  const kept: Record<string, string> = next === null ? {} : { next };
  return (
    <>
      <PageHeader
        eyebrow={<Link href="/dashboard">Dashboard</Link>}
        title="Register an endpoint"
        description="A model, or a retriever, behind a URL. Nothing is sent to it until you run its preflight or submit a run."
      />
      <ActionForm
        action={createEndpointAction}
        hidden={kept}
        submit="Register endpoint"
        pending="Registering…"
        className="lg:[&>:last-child]:ml-80"
      >
        <EndpointFields
          values={{
            ...ENDPOINT_DEFAULTS,
            api: query.api === "retriever" ? "retriever" : preset?.api,
            base_url: preset?.baseUrl,
            model: preset?.model,
          }}
          presets={
            query.api !== "retriever" && <PresetPicker presets={presets} chosen={preset?.id} query={kept} />
          }
        />
      </ActionForm>
    </>
  );
}
