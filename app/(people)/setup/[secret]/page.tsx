import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewAccountFields } from "@/app/(people)/_parts/new-account-fields";
import { SpentLink } from "@/app/(people)/_parts/spent-link";
import { loadPage } from "@/app/_web/load-page";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { NarrowPage } from "@/components/ui/narrow-page";
import { inspectSetupLink } from "@/lib/operations/people/inspect-links";
import { completeSetupAction } from "./actions";

export const metadata: Metadata = { title: "Set up this site" };

export default async function SetupPage({
  params,
}: {
  params: Promise<{ secret: string }>;
}): Promise<ReactNode> {
  const { secret } = await params;
  const state = await loadPage((ctx) => inspectSetupLink(ctx, secret));
  if (state !== "open") {
    return (
      <SpentLink kind="Setup">
        {state === "done"
          ? "This site has its first maintainer, who can appoint others."
          : "It has expired, or was not copied whole. Start the site again, and it prints a new one."}
      </SpentLink>
    );
  }
  return (
    <NarrowPage
      title="Set up this site"
      description="This link works once, and makes you the first maintainer: you import benchmarks, choose the judge and decide what is published."
    >
      <ActionForm
        action={completeSetupAction}
        hidden={{ secret }}
        submit="Create maintainer account"
        pending="Creating…"
        className="[&_button]:w-full"
      >
        <NewAccountFields />
        <TextField
          name="organization"
          label="Organisation"
          hint="It owns the judge, and is shown beside the runs that you submit."
          defaultValue="Maintainers"
          required
        />
      </ActionForm>
    </NarrowPage>
  );
}
