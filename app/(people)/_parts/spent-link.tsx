import type { ReactNode } from "react";
import { DeadEnd } from "@/components/shell/dead-end";
import { ButtonLink } from "@/components/ui/button";

export function SpentLink({ kind, children }: { kind: string; children: ReactNode }): ReactNode {
  return (
    <DeadEnd
      eyebrow={kind}
      title="This link no longer works"
      actions={<ButtonLink href="/sign-in">Go to sign-in</ButtonLink>}
    >
      {children}
    </DeadEnd>
  );
}
