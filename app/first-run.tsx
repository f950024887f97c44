import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { isMaintainer } from "@/lib/operations/permissions";
import { installExampleAction } from "./actions";

/** What a site with no benchmark says to do next. */
export async function FirstRun(): Promise<ReactNode> {
  const maintainer = await loadPage(({ actor }) => isMaintainer(actor));
  return (
    <Notice tone="accent" className="mb-5 flex flex-wrap items-center justify-between gap-x-8 gap-y-2">
      <p className="flex-1 basis-80">
        <strong className="font-semibold">No benchmark is open on this site yet.</strong>{" "}
        {maintainer ? (
          "Import your own, or try the example: small model-written benchmarks that simulated models answer while you watch. It needs no key."
        ) : (
          <>
            If the site is yours, follow the set-up link that it printed when it started, or{" "}
            <Link href="/sign-in">sign in</Link> as a maintainer. You can then import one, or try the example.
          </>
        )}
      </p>
      {maintainer && (
        <ActionForm
          action={installExampleAction}
          submit="Install the example"
          pending="Installing…"
          beside={<ButtonLink href="/admin/benchmarks">Import a benchmark</ButtonLink>}
        />
      )}
    </Notice>
  );
}
