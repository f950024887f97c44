import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { formatMarks } from "@/components/format/scores";
import { RichText } from "@/components/text/rich-text";
import { CONTROL_LABELS } from "@/lib/core/judging/controls";
import type { ControlResults } from "@/lib/operations/judging/batch-view";

export function ControlFailures({ failures }: Pick<ControlResults, "failures">): ReactNode {
  if (failures.length === 0) return null;
  return (
    <details>
      <summary className="w-fit text-muted">{counted(failures.length, "control")} failed</summary>
      <ul className="panel mt-2 divide-y">
        {failures.map(({ control, sub_id, score, full_mark, answer, reasons }) => (
          <li key={`${control} ${sub_id}`} className="space-y-1 px-3 py-2">
            <p className="font-medium">
              {CONTROL_LABELS[control]}{" "}
              {score === null
                ? "got no valid verdict"
                : `earned ${formatMarks(score)} of ${formatMarks(full_mark)}`}{" "}
              on {sub_id}
            </p>
            <RichText text={answer} className="rounded bg-sunken px-3 py-1.5" />
            {reasons.map((reason) => (
              <RichText key={reason} text={`Judge: ${reason}`} as="line" className="text-xs text-muted" />
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}
