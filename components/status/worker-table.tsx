import type { ReactNode } from "react";
import { formatBytes, formatCount, formatDuration } from "@/components/format/quantities";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { WorkerStatus } from "@/lib/operations/status/status-view";
import { Headings } from "./headings";

export function WorkerTable({ workers }: { workers: WorkerStatus[] }): ReactNode {
  if (workers.length === 0) return null;
  return (
    <Section
      title="Workers"
      description="Each reports every 5 seconds. The others take over the calls of one that is lost, and it leaves this list after an hour."
    >
      <Table label="Workers">
        <Headings name="Worker" figures={["Calls", "Memory", "Heard"]} />
        <tbody>
          {workers.map((worker) => (
            <tr key={worker.id}>
              <th scope="row" className="font-normal">
                <span className="mr-2 font-medium wrap-anywhere">{worker.host}</span>
                <Badge tone={worker.alive ? "good" : "bad"}>{worker.alive ? "Running" : "Lost"}</Badge>
                <p className="text-xs text-muted">
                  Process {worker.pid} · {worker.release}
                  <span className="max-sm:hidden">
                    {" "}
                    · since <Time value={worker.started_at} withTime />
                  </span>
                </p>
              </th>
              <td className="numeric">{worker.alive ? formatCount(worker.calls_in_flight) : "–"}</td>
              <td className="numeric">{formatBytes(worker.memory_bytes)}</td>
              <td className="numeric">{formatDuration(Math.max(1, worker.silent_seconds))} ago</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
