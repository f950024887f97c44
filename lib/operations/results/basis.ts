import type { Queryable } from "@/lib/platform/database";
import { Prisma } from "@/lib/platform/generated/client";

/**
 * A breakdown is checked against what it follows from, so that no code that edits a tag, a visibility or a score
 * has to remember it, and one made for a public split is never shown once the split is held out.
 */
const SPLIT_BASES = Prisma.sql`
  SELECT s.id, md5(s.visibility::text || coalesce(
    (SELECT json_agg(json_build_array(t."subId", t.tags) ORDER BY t."subId")::text
      FROM "SubquestionTags" t WHERE t."splitId" = s.id), '')) AS basis
  FROM "Split" s`;

const SCORED_RUNS = Prisma.sql`
  "Run" r
  JOIN "Scoring" s ON (s."runId", s."gradingId") = (r.id, r."gradingId")
  JOIN "QuestionSet" q ON q.id = r."questionSetId"`;

const SCORING_BASIS = Prisma.sql`s."gradingId" || ' ' || extract(epoch FROM s."createdAt")::text`;

export async function splitBasis(db: Queryable, splitId: string): Promise<string> {
  const [{ basis }] = await db.$queryRaw<[{ basis: string }]>`${SPLIT_BASES} WHERE s.id = ${splitId}`;
  return basis;
}

export interface RunBasis {
  split: string;
  whole: string;
}

/** Null while the run has no score. */
export async function runBasis(db: Queryable, runId: string): Promise<RunBasis | null> {
  const [basis] = await db.$queryRaw<RunBasis[]>`
    SELECT split.basis AS split, split.basis || ${SCORING_BASIS} AS whole
    FROM ${SCORED_RUNS} JOIN (${SPLIT_BASES}) split ON split.id = q."splitId" WHERE r.id = ${runId}`;
  return basis ?? null;
}

/** For the workers' sweep. A few at random, so that workers share a retagged board with little overlap. */
export async function undiagnosedRuns(db: Queryable): Promise<string[]> {
  const runs = await db.$queryRaw<{ id: string }[]>`
    WITH split AS MATERIALIZED (${SPLIT_BASES})
    SELECT r.id FROM ${SCORED_RUNS} JOIN split ON split.id = q."splitId"
    LEFT JOIN "Diagnosis" d ON d."runId" = r.id
    WHERE d.basis IS DISTINCT FROM split.basis || ${SCORING_BASIS}
    ORDER BY random() LIMIT 6`;
  return runs.map(({ id }) => id);
}
