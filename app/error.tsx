"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/components/shell/dead-end";
import { Button } from "@/components/ui/button";

/** Shows the reference alone: an error's message may quote a rubric. */
export default function ErrorPage({ error }: { error: unknown }): ReactNode {
  const reference = error instanceof Error && "digest" in error ? String(error.digest) : null;
  return (
    <DeadEnd
      eyebrow={reference ? `Reference ${reference}` : "Error"}
      title="Something went wrong"
      actions={
        <Button variant="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      }
    >
      The site could not be reached, or could not finish this page.
      {reference && " If it happens again, give a maintainer the reference above."}
    </DeadEnd>
  );
}
