import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { OrganizationSummary, UserSummary } from "@/lib/operations/people/summaries";

export function UserBadges({ user }: { user: UserSummary }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {user.role === "maintainer" ? <Badge tone="accent">Maintainer</Badge> : <Badge>Vendor</Badge>}
      {!user.has_password && user.providers.length === 0 && (
        <Badge title="Made by the token command. A reset link gives it a password.">Token only</Badge>
      )}
      {user.suspended && <Badge tone="bad">Suspended</Badge>}
    </span>
  );
}

export function OrganizationBadges({ organization }: { organization: OrganizationSummary }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {organization.verified ? <Badge tone="good">Verified</Badge> : <Badge>Unverified</Badge>}
      {organization.trusted && <Badge tone="accent">Trusted</Badge>}
      {organization.suspended && <Badge tone="bad">Suspended</Badge>}
    </span>
  );
}
