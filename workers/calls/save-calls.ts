import type pg from "pg";
import type { Verdict } from "@/lib/core/judging/verdict";
import type { RankingRow } from "@/lib/operations/retrieval/stored-rankings";
import type { Answer, Call, Reading, Verdict as VerdictRow } from "@/lib/platform/generated/client";

/** What a good reply leaves to save. */
export interface Yield {
  answer?: Omit<Answer, "createdAt">;
  verdict?: Omit<VerdictRow, "createdAt" | "content"> & { content: Verdict };
  reading?: Reading;
  rankings?: RankingRow[];
}

export interface CallRecord extends Yield {
  call: Omit<Call, "at">;
}

/** One statement, so a result and its call are saved together or not at all. The first result for a key stands. */
const STATEMENT = `
  WITH calls AS MATERIALIZED (SELECT * FROM json_populate_recordset(NULL::"Call", $1)),
  saved_calls AS (
    INSERT INTO "Call" (id, "runId", role, "taskKey", fault, "inputTokens", "outputTokens", cost, charge,
      "latencyMs", "reportedModel", images, "goldResults", simulated)
    SELECT id, "runId", role, "taskKey", fault, "inputTokens", "outputTokens", cost, charge,
      "latencyMs", "reportedModel", images, "goldResults", simulated FROM calls ON CONFLICT DO NOTHING),
  answers AS (
    INSERT INTO "Answer" ("runId", "turnKey", outcome, text, judged)
    SELECT "runId", "turnKey", outcome, text, judged FROM json_populate_recordset(NULL::"Answer", $2) ON CONFLICT DO NOTHING),
  verdicts AS (
    INSERT INTO "Verdict" ("runId", "gradingId", "turnKey", "subId", judge, score, content, flags)
    SELECT "runId", "gradingId", "turnKey", "subId", judge, score, content, flags
    FROM json_populate_recordset(NULL::"Verdict", $3) ON CONFLICT DO NOTHING),
  readings AS (
    INSERT INTO "Reading" SELECT * FROM json_populate_recordset(NULL::"Reading", $4) ON CONFLICT DO NOTHING),
  rankings AS (
    INSERT INTO "Ranking" SELECT * FROM json_populate_recordset(NULL::"Ranking", $5) ON CONFLICT DO NOTHING),
  mended AS (
    DELETE FROM "Setback" s USING calls c WHERE c.fault IS NULL AND (s."runId", s."taskKey") = (c."runId", c."taskKey"))
  UPDATE "Run" SET simulated = true WHERE NOT simulated AND id IN (SELECT "runId" FROM calls WHERE simulated)`;

export async function saveCalls(pool: pg.Pool, records: CallRecord[]): Promise<void> {
  const columns = (["call", "answer", "verdict", "reading", "rankings"] as const).map((table) =>
    JSON.stringify(records.flatMap<object>((record) => record[table] ?? [])),
  );
  await pool.query(STATEMENT, columns);
}
