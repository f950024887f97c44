import type { ReactNode } from "react";
import { formatCount } from "@/components/format/quantities";
import { Badge, Simulated } from "@/components/ui/badge";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import type { QueueStatus } from "@/lib/operations/status/status-view";
import { Headings } from "./headings";

function QueueName({ endpoint }: Pick<QueueStatus, "endpoint">): ReactNode {
  return (
    <th scope="row" className="font-normal">
      <div className="flex flex-wrap items-baseline gap-x-2">
        <span className="font-medium wrap-anywhere">{endpoint?.name ?? "Control"}</span>
        {endpoint?.simulated && <Simulated />}
        {endpoint?.held && <Badge tone="warn">Held after faults</Badge>}
        {endpoint && endpoint.concurrency < endpoint.max_concurrency && (
          <Badge tone="warn">Throttled from {endpoint.max_concurrency}</Badge>
        )}
      </div>
      <p className="text-xs wrap-anywhere text-muted">
        {endpoint?.organization ?? "Advances runs and ranks boards"}
      </p>
    </th>
  );
}

export function QueueTable({ queues }: { queues: QueueStatus[] }): ReactNode {
  return (
    <Section
      title="Queues"
      description="Each endpoint in use has its own. A call joins it once all that it needs is there, so a queue is shorter than the work left."
    >
      <Table label="Queues">
        <Headings name="Queue" figures={["Waiting", "Active", "To retry"]} />
        <tbody>
          {queues.map(({ name, endpoint, waiting, active, delayed }) => (
            <tr key={name}>
              <QueueName endpoint={endpoint} />
              <td className="numeric">{formatCount(waiting)}</td>
              <td className="numeric">
                {formatCount(active)}
                {endpoint && <span className="text-muted"> of {endpoint.concurrency}</span>}
              </td>
              <td className="numeric">{formatCount(delayed)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
