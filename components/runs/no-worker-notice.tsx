import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";

export function NoWorkerNotice({ maintainer }: { maintainer: boolean }): ReactNode {
  return (
    <Notice tone="warn" role="status" title="Waiting for a worker">
      The site has no worker running, so no calls are being made. This is no fault of the endpoint. What is
      saved stays, and the run goes on by itself when a worker starts.{" "}
      {maintainer ? (
        <Link href="/admin/status">See the site&apos;s status.</Link>
      ) : (
        "If it lasts, tell the maintainers."
      )}
    </Notice>
  );
}
