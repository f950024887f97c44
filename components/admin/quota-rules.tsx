import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import type { FormAction } from "@/components/ui/form-state";
import { Row, RowList } from "@/components/ui/row-list";
import { splitValue } from "@/components/vendor/split-value";
import type { Limits } from "@/lib/operations/quotas/get-limits";
import type { QuotaLimits } from "@/lib/operations/quotas/quota-rule";

function inWords({ cells_per_period: cells, period_days: days, cells_at_once: atOnce }: QuotaLimits): string {
  const inAll = cells === null ? "No limit in all" : `${cells} cells in any ${days} days`;
  return `${inAll}; ${atOnce ?? "any number"} at once`;
}

export function QuotaRules({ limits, remove }: { limits: Limits; remove: FormAction }): ReactNode {
  const replaced = limits.quotas.some(({ organization, split }) => organization === null && split === null);
  const builtIn = { "held-out": limits.built_in.held_out, public: limits.built_in.public };
  return (
    <RowList label="Quota rules">
      {!replaced &&
        Object.entries(builtIn).map(([kind, rule]) => (
          <Row
            key={kind}
            title={`Every organisation, on each ${kind} split`}
            details={inWords(rule)}
            action={<Badge>Built in</Badge>}
          />
        ))}
      {limits.quotas.map((rule) => {
        const split = rule.benchmark && rule.split ? splitValue(rule.benchmark, rule.split) : "";
        return (
          <Row
            key={`${rule.organization} ${split}`}
            title={`${rule.organization ?? "Every organisation"}, on ${split || "each split"}`}
            details={inWords(rule)}
            action={
              <ActionForm
                action={remove}
                hidden={{ organization: rule.organization ?? "", split }}
                submit="Remove"
                confirm="The next most specific rule applies instead."
                variant="danger"
                size="small"
              />
            }
          />
        );
      })}
    </RowList>
  );
}
