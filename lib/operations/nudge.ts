import { CONTROL_QUEUE, type ControlJob } from "@/lib/platform/jobs";
import { within } from "@/lib/platform/within";
import type { Site } from "./context";

const PATIENCE_MS = 1000;

/** Tells the workers of a committed change. Their sweep finds it anyway, so a queue that is down fails nothing. */
export async function nudge(site: Site, job: ControlJob): Promise<void> {
  const added = site.queues
    .get(CONTROL_QUEUE)
    .then((queue) =>
      queue.add(job.kind, job, job.kind === "advance" ? {} : { jobId: `${job.kind}_${job.id}` }),
    )
    .catch((error: unknown) =>
      site.log.warn({ error, job }, "could not queue a job; the sweep will find its work"),
    );
  await within(PATIENCE_MS, added);
}
