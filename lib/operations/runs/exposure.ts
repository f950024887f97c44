import type { Queryable } from "@/lib/platform/database";
import type { EndpointRevision, ExposureKind } from "@/lib/platform/generated/client";
import type { StoredRun } from "./find-run";
import type { FrozenRun } from "./frozen-run";

/** So that a new organisation in front of the same model does not start with a clean record. */
export function recipientOf({ baseUrl, model }: EndpointRevision): { host: string; model: string } {
  return { host: new URL(baseUrl).host.replace(/\.(?=:|$)/, ""), model: model.toLowerCase() };
}

/** Call it before the secret is sent: the ledger may overstate, but never understate. */
export async function recordExposure(
  db: Queryable,
  run: FrozenRun,
  problemId: string,
  kind: ExposureKind,
  recipient: EndpointRevision = run.model,
): Promise<void> {
  const { host, model } = recipientOf(recipient);
  await db.$executeRaw`
    INSERT INTO "Exposure" ("runId", "problemId", kind, "benchmarkId", "organizationId", host, model, at)
    SELECT ${run.id}, ${problemId}, ${kind}::"ExposureKind", ${run.benchmarkId}, "organizationId", ${host}, ${model}, now()
    FROM "Endpoint" WHERE id = ${recipient.endpointId}
    ON CONFLICT DO NOTHING`;
}

/** The problems that the run answered after another run of the same vendor had been sent their secrets. */
export async function countExposedProblems(db: Queryable, run: StoredRun): Promise<number> {
  const { host, model } = recipientOf(run.revision);
  // A fixed generator answers for every entry, so what it has been sent favours none of them.
  const ownModel = !run.fixedGenerator;
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    WITH exposed AS MATERIALIZED (
      SELECT "problemId", min(at) AS at FROM "Exposure"
      WHERE "benchmarkId" = ${run.questionSet.split.benchmarkId} AND "runId" <> ${run.id}
        AND (${ownModel} OR NOT (host = ${host} AND model = ${model}))
        AND ("organizationId" = ${run.organizationId} OR (${ownModel} AND host = ${host} AND model = ${model}))
      GROUP BY "problemId"
    )
    SELECT count(DISTINCT i."problemId")::int AS count FROM exposed e JOIN "Item" i USING ("problemId")
    WHERE i."runId" = ${run.id} AND EXISTS (
      SELECT FROM "Answer" a WHERE a."runId" = i."runId" AND a."turnKey" = i."turnKey" AND a."createdAt" >= e.at)`;
  return count;
}
