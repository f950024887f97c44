import { z } from "zod";
import type { Queryable } from "@/lib/platform/database";

export const subjectSchema = z.object({
  kind: z.enum(["run", "benchmark", "organization", "user", "endpoint", "token"]),
  key: z.string().describe("What routes call it: a benchmark's slug, and otherwise the id"),
  name: z.string(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** Ids are unique across tables, so an event need not say which its subject is in. */
export async function nameSubjects(db: Queryable, ids: string[]): Promise<Map<string, Subject>> {
  const rows = await db.$queryRaw<(Subject & { id: string })[]>`
    SELECT * FROM (
      SELECT id, 'run' AS kind, id AS key, name FROM "Run"
      UNION ALL SELECT id, 'benchmark', slug, title FROM "Benchmark"
      UNION ALL SELECT c.id, 'benchmark', slug, title FROM "Calibration" c JOIN "Benchmark" b ON b.id = c."benchmarkId"
      UNION ALL SELECT t.id, 'benchmark', slug, title FROM "Batch" t JOIN "Grading" g ON g.id = t."gradingId"
        JOIN "AnswerKey" k ON k.id = g."answerKeyId" JOIN "QuestionSet" q ON q.id = k."questionSetId"
        JOIN "Split" s ON s.id = q."splitId" JOIN "Benchmark" b ON b.id = s."benchmarkId"
      UNION ALL SELECT id, 'organization', id, name FROM "Organization"
      UNION ALL SELECT id, 'user', id, email FROM "User"
      UNION ALL SELECT id, 'endpoint', id, name FROM "Endpoint"
      UNION ALL SELECT id, 'token', id, name FROM "ApiToken"
    ) subject WHERE id = ANY(${ids}::text[])`;
  return new Map(rows.map(({ id, ...subject }) => [id, subject]));
}
