import type { ReactNode } from "react";
import { IntervalMark } from "@/components/charts/interval-mark";
import { formatInterval } from "@/components/format/scores";
import { Table } from "@/components/ui/table";
import { formatPoints } from "@/lib/core/format-figures";
import { SCOPES } from "@/lib/core/retrieval/ranking-metrics";
import type { RetrievalGroup } from "@/lib/core/retrieval/retrieval-sums";
import { BREAKDOWN_LABELS, formatShare, groupLabel } from "./words";

const RECALLS = { all: "Recall@10", text: "of texts", image: "of images" };

interface Props {
  by: RetrievalGroup["by"];
  groups: RetrievalGroup[];
  /** The cell's score, drawn as a line through every row. */
  overall: number;
}

export function GroupTable({ by, groups, overall }: Props): ReactNode {
  const rows = groups.filter((group) => group.by === by);
  if (rows.length === 0) return null;
  const scopes = rows.some(({ retrieval }) => retrieval) ? SCOPES : [];
  return (
    <Table
      label={`Scores by ${BREAKDOWN_LABELS[by].toLowerCase()}`}
      className="[&_:is(th,td)]:py-1.5 [&_:is(th,td)]:max-sm:px-2"
    >
      <thead>
        <tr>
          <th scope="col" className="w-1/5 min-w-32">
            {BREAKDOWN_LABELS[by]}
          </th>
          <th scope="col" className="numeric w-24 max-sm:hidden">
            Questions
          </th>
          <th scope="col" className="numeric w-24">
            Exact match
          </th>
          <th scope="col">95% interval</th>
          <th scope="col" className="numeric w-24">
            Micro-F1
          </th>
          {scopes.map((scope) => (
            <th key={scope} scope="col" className="numeric w-24">
              {RECALLS[scope]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((group) => (
          <tr key={group.value}>
            <th scope="row">
              {groupLabel(group)}{" "}
              <span className="text-xs font-normal text-muted sm:hidden">({group.questions})</span>
            </th>
            <td className="numeric text-muted max-sm:hidden">{group.questions}</td>
            <td className="numeric font-semibold">{formatPoints(group.score)}</td>
            <td>
              <div className="grid items-center gap-x-2 sm:grid-cols-[6rem_1fr]">
                <span className="text-xs whitespace-nowrap text-muted">{formatInterval(group.ci)}</span>
                <IntervalMark value={group.score} ci={group.ci} reference={overall} />
              </div>
            </td>
            <td className="numeric" title={`95% interval: ${formatInterval(group.micro_f1_ci)}`}>
              {formatPoints(group.micro_f1)}
            </td>
            {scopes.map((scope) => (
              <td key={scope} className="numeric">
                {formatShare(group.retrieval?.[scope]?.["recall@10"])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
