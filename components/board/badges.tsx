import type { ReactNode } from "react";
import { Badge, Simulated } from "@/components/ui/badge";

export function Reported(): ReactNode {
  return <Badge title="Published elsewhere, and not run here.">Reported</Badge>;
}

export function ModelWritten(): ReactNode {
  return (
    <Badge title="A model wrote its questions and answer key, to show how the site works.">
      Model-written example
    </Badge>
  );
}

/** Whatever a reader must know before trusting a score. */
export function Caveats({
  of,
}: {
  of: { simulated?: boolean; exposed?: boolean; reported?: boolean };
}): ReactNode {
  return (
    <>
      {of.reported && <Reported />}
      {of.simulated && <Simulated />}
      {of.exposed && (
        <Badge tone="warn" title="Its vendor had been sent correct results for some of these problems.">
          Exposed
        </Badge>
      )}
    </>
  );
}
