import type { ReactNode } from "react";
import { Caveats } from "@/components/board/badges";
import { runPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import type { ModeId } from "@/lib/core/cell";
import type { Entrant, Standing } from "@/lib/operations/boards/board-view";

export interface Column {
  heading: string;
  note: string;
  figure(cell: Standing): [figure: string, beneath?: string, title?: string];
}

interface Props {
  label: string;
  rows: Entrant[];
  mode: ModeId;
  columns: Column[];
}

export function EntrantTable({ label, rows, mode, columns }: Props): ReactNode {
  return (
    <Table label={label} className="[&_tbody_:is(td,th)]:py-1.5">
      <thead>
        <tr>
          <th scope="col" className="w-1/3 min-w-44 align-bottom">
            Entry
          </th>
          {columns.map(({ heading, note }) => (
            <th key={heading + note} scope="col" className="numeric align-bottom">
              <span className="block text-ink">{heading}</span> <span className="font-normal">{note}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.flatMap((entrant) =>
          entrant.cells.map((cell) => (
            <tr key={entrant.run}>
              <th scope="row">
                <Link
                  href={`${runPath(entrant.run, { mode, protocol: cell.protocol })}#detail`}
                  className="mr-1 font-medium wrap-anywhere hover:text-accent hover:underline"
                >
                  {entrant.name}
                </Link>{" "}
                <Caveats of={entrant} />
              </th>
              {columns.map((column, at) => {
                const [figure, beneath, title] = column.figure(cell);
                return (
                  <td key={at} className="numeric" title={title}>
                    <span className="font-medium">{figure}</span>{" "}
                    {beneath && <span className="block text-[0.6875rem]/3 text-muted">{beneath}</span>}
                  </td>
                );
              })}
            </tr>
          )),
        )}
      </tbody>
    </Table>
  );
}
