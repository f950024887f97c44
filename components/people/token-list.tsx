import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import type { FormAction } from "@/components/ui/form-state";
import { Row, RowList } from "@/components/ui/row-list";
import { Time } from "@/components/ui/time";
import type { TokenSummary } from "@/lib/operations/people/get-user";

export function TokenList({ tokens, revoke }: { tokens: TokenSummary[]; revoke: FormAction }): ReactNode {
  if (tokens.length === 0) return <p className="text-muted lg:pt-1">No active tokens.</p>;
  return (
    <RowList label="Active tokens">
      {tokens.map((token) => (
        <Row
          key={token.id}
          title={
            <>
              {token.name}{" "}
              <code className="ml-1 font-normal whitespace-nowrap text-muted">…{token.hint}</code>
            </>
          }
          details={
            <>
              For {token.organization} · made <Time value={token.created_at} /> ·{" "}
              {token.last_used_at ? (
                <>
                  last used <Time value={token.last_used_at} />
                </>
              ) : (
                "never used"
              )}
            </>
          }
          action={
            <ActionForm
              action={revoke}
              hidden={{ id: token.id }}
              submit="Revoke"
              confirm="Whatever uses this token stops working. This cannot be undone."
              variant="danger"
              size="small"
            />
          }
        />
      ))}
    </RowList>
  );
}
