import type { ReactNode } from "react";
import { cellName } from "@/components/format/labels";
import { formatCount } from "@/components/format/quantities";
import { formatMarks } from "@/components/format/scores";
import { transcriptPath } from "@/components/paths";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { FLAG_LABELS } from "@/lib/core/judging/flags";
import type { Review } from "@/lib/operations/moderation/get-review";

export function FlaggedItems({ review: { flagged, run } }: { review: Review }): ReactNode {
  if (flagged.total === 0) return <p className="text-muted">No item is flagged.</p>;
  return (
    <div className="space-y-3">
      <DefinitionList
        layout="strip"
        items={flagged.by_flag.map(({ flag, items }) => ({
          term: FLAG_LABELS[flag],
          value: formatCount(items),
        }))}
      />
      <p>
        <Link href={`/admin/adjudication?run=${run.id}`}>Adjudicate this run&apos;s verdicts</Link>
      </p>
      <details open={flagged.total <= 10}>
        <summary className="mb-2 text-muted">
          {flagged.total > flagged.items.length
            ? `The ${flagged.items.length} of ${formatCount(flagged.total)} that were awarded most`
            : "The items, by marks awarded"}
        </summary>
        <Table label="Flagged items">
          <thead>
            <tr>
              <th>Subquestion</th>
              <th>Cell</th>
              <th className="numeric">Marks</th>
              <th>Why</th>
            </tr>
          </thead>
          <tbody>
            {flagged.items.map((item) => {
              const { problem_id: problem, mode, protocol } = item;
              return (
                <tr key={`${item.sub_id} ${mode} ${protocol}`}>
                  <th scope="row" className="whitespace-nowrap">
                    <Link href={transcriptPath(run.id, problem, item)}>{item.sub_id}</Link>
                  </th>
                  <td className="min-w-36">{cellName(item)}</td>
                  <td className="numeric">
                    {item.score === null ? "–" : formatMarks(item.score)} of {formatMarks(item.full_mark)}
                  </td>
                  <td className="min-w-44">{item.flags.map((flag) => FLAG_LABELS[flag]).join("; ")}</td>
                </tr>
              );
            })}
          </tbody>
        </Table>
      </details>
    </div>
  );
}
