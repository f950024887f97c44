import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/shell/dead-end";
import { ButtonLink } from "@/components/ui/button";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      eyebrow="Error 404"
      title="Page not found"
      actions={
        <>
          <ButtonLink href="/" variant="primary">
            Go to the leaderboard
          </ButtonLink>
          <ButtonLink href="/account">Check your account</ButtonLink>
        </>
      }
    >
      Nothing is at this address, or it is not yours to see. An unpublished run shows only when you are signed
      in for the organisation that submitted it.
    </DeadEnd>
  );
}
