import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import type { Cell, ModeId, ProtocolId } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";

interface Props<Row extends Cell> {
  label: string;
  cells: Row[];
  children: (cell: Row) => ReactNode;
}

/** Modes down the side and protocols across the top, tight enough for three columns on a phone. */
export function CellTable<Row extends Cell>({ label, cells, children }: Props<Row>): ReactNode {
  const modes: ModeId[] = [...new Set(cells.map(({ mode }) => mode))];
  const protocols: ProtocolId[] = [...new Set(cells.map(({ protocol }) => protocol))];
  return (
    <Table
      label={label}
      className="table-fixed [&_:is(th,td)]:max-sm:px-1.5 [&_tbody_tr:hover]:bg-transparent"
    >
      <thead>
        <tr>
          <th scope="col" className="w-21 align-bottom sm:w-32">
            Input mode
          </th>
          {protocols.map((id) => (
            <th key={id} scope="col" title={PROTOCOLS[id].summary} className="align-bottom whitespace-normal">
              {PROTOCOLS[id].label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {modes.map((mode) => (
          <tr key={mode}>
            <th scope="row" title={MODES[mode].summary} className="font-medium max-sm:text-xs">
              {MODES[mode].label}
            </th>
            {protocols.map((protocol) => {
              const cell = cells.find((each) => each.mode === mode && each.protocol === protocol);
              return (
                <td key={protocol} className="align-top">
                  {cell && children(cell)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
