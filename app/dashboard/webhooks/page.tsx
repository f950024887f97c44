import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { ActionForm } from "@/components/ui/action-form";
import { ChoiceGroup, TextField } from "@/components/ui/fields";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { WebhookCard } from "@/components/vendor/webhook-card";
import { RUN_EVENTS, type RunEvent } from "@/lib/core/run-events";
import { listWebhooks } from "@/lib/operations/webhooks/list-webhooks";
import { createWebhookAction, deleteWebhookAction, testWebhookAction } from "./actions";

export const metadata: Metadata = { title: "Webhooks" };

const EVENTS: Record<RunEvent, { label: string; hint: string }> = {
  "run.admitted": { label: "Admitted", hint: "Calls to your endpoint are about to begin." },
  "run.paused": { label: "Paused", hint: "With whose fault it is, and what to do." },
  "run.completed": { label: "Completed", hint: "With scores on a public split only." },
  "run.published": { label: "Published", hint: "With scores." },
};

export default async function WebhooksPage(): Promise<ReactNode> {
  const { webhooks } = await loadPage(listWebhooks);
  return (
    <>
      <PageHeader title="Webhooks" description="Have your own systems told when one of your runs changes." />
      <Section
        aside
        title="New webhook"
        description={
          <>
            Each POST is signed in the Standard Webhooks manner: <code>webhook-signature</code> holds an
            HMAC-SHA256 of <code>id.timestamp.body</code>.
          </>
        }
      >
        <ActionForm action={createWebhookAction} submit="Add webhook" className="max-w-xl">
          <TextField
            name="url"
            label="URL"
            type="url"
            placeholder="https://example.com/hook"
            autoComplete="off"
            required
          />
          <ChoiceGroup
            name="events"
            label="When a run is"
            options={RUN_EVENTS.map((value) => ({ value, ...EVENTS[value] }))}
            defaultValues={[...RUN_EVENTS]}
          />
        </ActionForm>
      </Section>
      <Section
        aside
        title="Your webhooks"
        description="A delivery that gets no 2xx reply within 10 seconds is tried again, ten times in all."
      >
        <div className="space-y-4">
          {webhooks.length === 0 && <p className="text-muted">None yet.</p>}
          {webhooks.map((webhook) => (
            <WebhookCard
              key={webhook.id}
              webhook={webhook}
              test={testWebhookAction}
              remove={deleteWebhookAction}
            />
          ))}
        </div>
      </Section>
    </>
  );
}
