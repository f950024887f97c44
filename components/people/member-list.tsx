import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import type { FormAction } from "@/components/ui/form-state";
import { Link } from "@/components/ui/link";
import { Row, RowList } from "@/components/ui/row-list";
import { Time } from "@/components/ui/time";
import type { OrganizationDetails } from "@/lib/operations/people/get-organization";

interface Props {
  organization: OrganizationDetails;
  remove: FormAction;
  /** Where a member's name leads, if anywhere. */
  hrefOf?: (userId: string) => string;
}

export function MemberList({ organization, remove, hrefOf }: Props): ReactNode {
  return (
    <RowList label="Members">
      {organization.members.map((member) => (
        <Row
          key={member.id}
          title={
            <>
              {hrefOf ? <Link href={hrefOf(member.id)}>{member.name}</Link> : member.name}{" "}
              {member.is_you && <Badge>You</Badge>}
            </>
          }
          details={
            <>
              {member.email} · joined <Time value={member.joined_at} />
            </>
          }
          action={
            member.removable && (
              <ActionForm
                action={remove}
                hidden={{ organization_id: organization.id, user_id: member.id }}
                submit={member.is_you ? "Leave" : "Remove"}
                confirm={`${member.is_you ? "Your" : "Their"} tokens and invitations for ${organization.name} stop working. Its endpoints and runs stay.`}
                variant="danger"
                size="small"
              />
            )
          }
        />
      ))}
    </RowList>
  );
}
