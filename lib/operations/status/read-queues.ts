import { setTimeout as sleep } from "node:timers/promises";
import { concurrencyOf } from "@/lib/core/engine/back-off";
import type { Site } from "@/lib/operations/context";
import { busyEndpoints } from "@/lib/operations/endpoints/busy-endpoints";
import { CONTROL_QUEUE, endpointQueueName } from "@/lib/platform/jobs";
import type { QueueStatus } from "./status-view";

const PATIENCE_MS = 3_000;

async function depthOf(site: Site, name: string, endpoint: QueueStatus["endpoint"]): Promise<QueueStatus> {
  const queue = await site.queues.get(name);
  const counts = await queue.getJobCounts("waiting", "prioritized", "active", "delayed");
  const { waiting = 0, prioritized = 0, active = 0, delayed = 0 } = counts;
  return { name, endpoint, waiting: waiting + prioritized, active, delayed };
}

/** The control queue and those of the endpoints in use, or null when the queue does not answer. */
export async function readQueues(site: Site): Promise<QueueStatus[] | null> {
  const endpoints = await site.db.endpoint.findMany({
    where: { id: { in: (await busyEndpoints(site)).map(({ id }) => id) } },
    include: { organization: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  const depths = Promise.all([
    depthOf(site, CONTROL_QUEUE, null),
    ...endpoints.map((endpoint) =>
      depthOf(site, endpointQueueName(endpoint.id), {
        id: endpoint.id,
        name: endpoint.name,
        organization: endpoint.organization.name,
        simulated: endpoint.simulated,
        max_concurrency: endpoint.maxConcurrency,
        concurrency: concurrencyOf(endpoint),
        held: endpoint.heldUntil !== null && endpoint.heldUntil > new Date(),
      }),
    ),
  ]);
  // The Redis client waits for ever for a server that is down.
  return Promise.race([depths.catch(() => null), sleep(PATIENCE_MS, null, { ref: false })]);
}
