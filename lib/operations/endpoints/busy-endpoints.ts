import type { Site } from "@/lib/operations/context";
import type { Endpoint } from "@/lib/platform/generated/client";

type BusyEndpoint = Pick<Endpoint, "id" | "maxConcurrency" | "throttledTo" | "requestsPerMinute">;

const BUSY_ENDPOINTS = `
  SELECT id, "maxConcurrency", "throttledTo", "requestsPerMinute" FROM "Endpoint" WHERE id IN (
    SELECT v."endpointId" FROM "Run" r JOIN "Grading" g ON g.id = r."gradingId"
    JOIN "EndpointRevision" v ON v.id = ANY(g."judgeRevisionIds" || r."revisionId" || r."readerRevisionId" || r."retrieverRevisionId")
    WHERE r.status IN ('queued', 'running')
    UNION SELECT v."endpointId" FROM "Batch" b JOIN "Grading" g ON g.id = b."gradingId"
    JOIN "EndpointRevision" v ON v.id = ANY(g."judgeRevisionIds")
    WHERE b.status = 'running' AND EXISTS (SELECT FROM "BatchTask" WHERE "batchId" = b.id AND NOT done))`;

/** The endpoints whose queues may have work, with their limits. */
export async function busyEndpoints({ pool }: Site): Promise<BusyEndpoint[]> {
  return (await pool.query<BusyEndpoint>(BUSY_ENDPOINTS)).rows;
}
