import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";

const PAGE_SIZE = 50;

const DECISIONS = [
  "run.admit",
  "run.publish",
  "run.reject",
  "run.retract",
  "organization.verify",
  "organization.unverify",
  "organization.suspend",
  "organization.reinstate",
] as const;

/** Pages and not ids: gaps between ids would count the events that are left out. */
export const decisionQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

const decisionSchema = z.object({
  at: z.iso.datetime(),
  decision: z.enum(DECISIONS),
  organization: z.string().nullable().describe("Null until it is verified or has had an entry"),
  run: z.string().nullable().describe("Null, as is its name, unless the run has been published"),
  name: z.string().nullable(),
  benchmark: z.string().nullable(),
  benchmark_title: z.string().nullable(),
  split: z.string().nullable(),
  oracle_granted: z.boolean().describe("An admission let a held-out split's correct results be sent"),
  reason: z.string().nullable(),
  simulated: z.boolean(),
});
export type Decision = z.infer<typeof decisionSchema>;

export const decisionListSchema = z.object({
  decisions: z.array(decisionSchema),
  next_page: z.int().nullable(),
});

/**
 * The public view of the audit log, the same for every caller. It leaves out private splits, maintainers' names,
 * names that no maintainer has let through, and reasons that may describe unpublished held-out answers.
 */
export async function listDecisions(
  { db }: Context,
  input: unknown,
): Promise<z.infer<typeof decisionListSchema>> {
  const { page } = parseInput(decisionQuerySchema, input);
  const rows = await db.$queryRaw<(Omit<Decision, "at"> & { at: Date })[]>`
    WITH known AS (
      SELECT id, name FROM "Organization" o WHERE verified
        OR EXISTS (SELECT FROM "Run" WHERE "organizationId" = o.id AND "publishedAt" IS NOT NULL)
        OR EXISTS (SELECT FROM "AuditEvent" WHERE "subjectId" = o.id AND action = 'organization.verify')
    )
    SELECT e.at, e.action AS decision, known.name AS organization,
      CASE WHEN r."publishedAt" IS NOT NULL THEN r.id END AS run,
      CASE WHEN r."publishedAt" IS NOT NULL THEN r.name END AS name,
      b.slug AS benchmark, b.title AS benchmark_title, s.name AS split,
      (e.action = 'run.admit' AND s.visibility = 'held_out' AND e.detail @> '{"oracle": true}') AS oracle_granted,
      CASE WHEN e.action IN ('run.publish', 'run.retract') OR (e.action = 'run.reject' AND s.visibility = 'public')
        THEN e.detail ->> 'reason' END AS reason,
      coalesce(r.simulated, false) AS simulated
    FROM "AuditEvent" e
      LEFT JOIN "Run" r ON r.id = e."subjectId"
      LEFT JOIN "QuestionSet" q ON q.id = r."questionSetId"
      LEFT JOIN "Split" s ON s.id = q."splitId"
      LEFT JOIN "Benchmark" b ON b.id = s."benchmarkId"
      LEFT JOIN known ON known.id = coalesce(r."organizationId", e."subjectId")
    WHERE e.action = ANY(${[...DECISIONS]}::text[])
      AND CASE WHEN r.id IS NULL THEN known.id IS NOT NULL ELSE s.visibility <> 'private' AND r."checksRunId" IS NULL END
    ORDER BY e.id DESC LIMIT ${PAGE_SIZE + 1} OFFSET ${(page - 1) * PAGE_SIZE}`;
  return {
    decisions: rows.slice(0, PAGE_SIZE).map((row) => ({ ...row, at: row.at.toISOString() })),
    next_page: rows.length > PAGE_SIZE ? page + 1 : null,
  };
}
