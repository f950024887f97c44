import type { ReactNode } from "react";
import { errorTypeLabel } from "@/components/format/labels";
import { Table } from "@/components/ui/table";

export function ErrorTypes({ counts }: { counts: Record<string, number> }): ReactNode {
  const types = Object.entries(counts).sort(([a, many], [b, more]) => more - many || a.localeCompare(b));
  const most = types[0]?.[1];
  if (most === undefined)
    return <p className="panel px-3 py-2 text-muted">The judge named no error in this cell.</p>;
  return (
    <Table label="Error types" className="[&_:is(th,td)]:py-1.5">
      <thead>
        <tr>
          <th scope="col" className="w-40">
            Kind of error
          </th>
          <th scope="col">Items that lost marks to it</th>
        </tr>
      </thead>
      <tbody>
        {types.map(([type, count]) => (
          <tr key={type}>
            <th scope="row">{errorTypeLabel(type)}</th>
            <td>
              <div className="grid grid-cols-[2rem_1fr] items-center gap-2">
                <span className="text-right font-semibold">{count}</span>
                <span
                  aria-hidden
                  className="h-2 bg-chart-6/60"
                  style={{ width: `${(100 * count) / most}%` }}
                />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
