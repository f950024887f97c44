import type { ReactNode } from "react";
import { Simulated } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Table } from "@/components/ui/table";
import type { Leaderboard } from "@/lib/operations/boards/get-leaderboard";

export function BoardView({ board }: { board: Leaderboard }): ReactNode {
  return (
    <>
      <PageHeader title={board.benchmark} description={`${board.split}, ${board.mode}, ${board.protocol}`} />
      <Table label="Leaderboard">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Model</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {board.entries.map((entry) => (
            <tr key={entry.run}>
              <td>{[...new Set(entry.rank)].join("–")}</td>
              <th scope="row">
                <Link href={`/runs/${entry.run}`}>{entry.name}</Link> {entry.simulated && <Simulated />}
              </th>
              <td>{entry.score.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}
