import type { ReactNode } from "react";
import { cellName } from "@/components/format/labels";
import { counted } from "@/components/format/quantities";
import { formatSigned } from "@/components/format/scores";
import { Simulated } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import { formatPoints } from "@/lib/core/format-figures";
import type { CellChanges } from "@/lib/operations/judging/batch-view";

type Entry = CellChanges["entries"][number];

const moves = ({ place_before, place_after }: Entry): boolean =>
  place_before !== null && place_before !== place_after;

function Place({ entry }: { entry: Entry }): ReactNode {
  const { place_before: before, place_after: after } = entry;
  if (before === null || before === after) return after;
  return (
    <>
      {after} <span className={`text-xs ${after < before ? "text-good" : "text-bad"}`}>was {before}</span>
    </>
  );
}

export function RankChanges({ changes }: { changes: CellChanges[] }): ReactNode {
  if (changes.length === 0)
    return <p className="text-muted">No run of this split is published, so no board changes.</p>;
  return changes.map((cell, at) => {
    const moved = cell.entries.filter(moves).length;
    return (
      <details key={cellName(cell)} open={at === 0}>
        <summary className="mb-1.5 w-fit">
          {cellName(cell)}:{" "}
          <span className={moved > 0 ? "font-semibold" : "text-muted"}>
            {moved > 0 ? `${counted(moved, "run")} would move` : "no place changes"}
          </span>
        </summary>
        <Table label={`Changes in ${cellName(cell)}`}>
          <thead>
            <tr>
              <th>Place</th>
              <th>Run</th>
              <th className="numeric max-sm:hidden">Before</th>
              <th className="numeric">After</th>
              <th className="numeric">Change</th>
            </tr>
          </thead>
          <tbody>
            {cell.entries.map((entry) => (
              <tr key={entry.run}>
                <td className="whitespace-nowrap">
                  <Place entry={entry} />
                </td>
                <th scope="row">
                  {entry.name} {entry.simulated && <Simulated />}
                </th>
                <td className="numeric text-muted max-sm:hidden">
                  {entry.before === null ? "–" : formatPoints(entry.before)}
                </td>
                <td className="numeric font-semibold">{formatPoints(entry.after)}</td>
                <td className="numeric">
                  {entry.before === null ? "Graded anew already" : formatSigned(entry.after - entry.before)}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    );
  });
}
