import type { Saved } from "@/lib/core/engine/open-work";
import type { Queryable } from "@/lib/platform/database";
import type { FrozenRun } from "./frozen-run";

interface SavedKeys {
  answers: [turnKey: string, judged: boolean][] | null;
  readings: string[] | null;
  rankings: string[] | null;
  verdicts: string[] | null;
  rulings: string[] | null;
}

/** One statement, so one consistent view. */
export async function loadSaved(db: Queryable, { id, gradingId, reader, plan }: FrozenRun): Promise<Saved> {
  const [keys] = await db.$queryRaw<[SavedKeys]>`
    SELECT
      (SELECT json_agg(json_build_array("turnKey", judged)) FROM "Answer" WHERE "runId" = ${id}) AS answers,
      (SELECT json_agg(key) FROM "Reading"
        WHERE "readerRevisionId" = ${reader?.id ?? ""} AND key = ANY(${[...plan.readings.keys()]}::text[])) AS readings,
      (SELECT json_agg("subId") FROM "Ranking" WHERE ${plan.retrievals.size > 0} AND "runId" = ${id}) AS rankings,
      (SELECT json_agg(judge || ' ' || "turnKey" || "subId") FROM "Verdict"
        WHERE "runId" = ${id} AND "gradingId" = ${gradingId}) AS verdicts,
      (SELECT json_agg("turnKey" || "subId") FROM "Ruling" WHERE "runId" = ${id} AND "gradingId" = ${gradingId}) AS rulings`;
  const verdicts = new Set(keys.verdicts);
  const rulings = new Set(keys.rulings);
  return {
    answers: new Map(keys.answers?.map(([turnKey, judged]) => [turnKey, { judged }])),
    readings: new Set(keys.readings),
    rankings: new Set(keys.rankings),
    settled: (turnKey, subId, judge) =>
      verdicts.has(`${judge} ${turnKey}${subId}`) || rulings.has(turnKey + subId),
  };
}
