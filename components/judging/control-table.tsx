import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { formatPoints } from "@/lib/core/format-figures";
import { CONTROL_LABELS, type ControlRate } from "@/lib/core/judging/controls";

export function ControlTable({ label, rates }: { label: string; rates: ControlRate[] }): ReactNode {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th>Answer</th>
          <th className="max-sm:hidden">Should earn</th>
          <th className="numeric">Passed</th>
          <th className="numeric">Earned</th>
        </tr>
      </thead>
      <tbody>
        {rates.map(({ control, expected, passed, answers, unjudged, mean_score }) => {
          const due = expected === "full_marks" ? "Full marks" : "Nothing";
          return (
            <tr key={control}>
              <th scope="row">
                {CONTROL_LABELS[control]}
                <span className="block text-xs text-muted sm:hidden">Should earn {due.toLowerCase()}</span>
              </th>
              <td className="text-muted max-sm:hidden">{due}</td>
              <td className={passed < answers ? "numeric font-semibold text-bad" : "numeric"}>
                {passed} of {answers}
                {unjudged > 0 && (
                  <span className="block text-xs font-normal">{unjudged} with no valid verdict</span>
                )}
              </td>
              <td className="numeric">{mean_score === null ? "–" : `${formatPoints(mean_score)}%`}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
