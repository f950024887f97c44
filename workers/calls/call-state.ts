import type pg from "pg";
import type { Health } from "@/lib/core/engine/back-off";
import { conversationOf, type Turn } from "@/lib/core/engine/plan";
import type { Task } from "@/lib/core/engine/task";
import { readingKeysOf } from "@/lib/core/engine/turn-prompt";
import type { Prices } from "@/lib/core/endpoint";
import type { TargetSettings } from "@/lib/operations/endpoints/model-target";
import { revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import { JUDGE_CAP } from "@/lib/operations/runs/judge-allowance";
import type { RunStatus } from "@/lib/platform/generated/client";

export interface StateRequest {
  run: FrozenRun;
  task: Task;
}

/** All that can have changed since a job was queued, read just before its call. */
export interface CallState extends TargetSettings, Prices, Health {
  status: RunStatus;
  gradingId: string;
  visibility: FrozenRun["visibility"];
  late: boolean;
  overCap: boolean;
  /** The site has a daily cap on judge calls. */
  judgeCapped: boolean;
  pauses: number;
  jsonMode: boolean;
  /** A verdict, a ruling or a ranking is already in. */
  settled: boolean;
  setback: { givenUp: boolean; complaint: string | null } | null;
  answers: Map<string, { text: string; judged: boolean }>;
  readings: Map<string, { text: string; simulated: boolean }>;
}

type Row = Omit<CallState, "answers" | "readings"> & {
  answers: Record<string, { text: string; judged: boolean }> | null;
  readings: Record<string, { text: string; simulated: boolean }> | null;
};

const STATEMENT = `
  SELECT r.status, r."gradingId", s.visibility, coalesce(r."deadlineAt" <= now(), false) AS late,
    CASE WHEN r."spendingCap" IS NULL OR t.role <> 'endpoint' THEN false ELSE r."spendingCap" <=
      (SELECT coalesce(sum(charge), 0) FROM "Call" WHERE "runId" = t.run AND role = 'endpoint') END AS "overCap",
    (SELECT count(*)::int FROM "Pause" WHERE "runId" = t.run) AS pauses, ${JUDGE_CAP} IS NOT NULL AS "judgeCapped",
    e."tokenCapName", e."timeoutSeconds", e."jsonMode", e."inputPrice", e."outputPrice",
    e."throttledTo", e."failingTasks", e.holds, e."heldUntil", c."sealedKey", c."sealedHeaders",
    t.role = 'retriever' AND EXISTS (SELECT FROM "Ranking" WHERE "runId" = t.run AND "subId" = t.sub) OR
    t.role = 'judge' AND (
      (SELECT true FROM "Verdict" v
        WHERE (v."runId", v."gradingId", v."turnKey", v."subId", v.judge) = (t.run, r."gradingId", t.turn, t.sub, t.judge)) IS NOT NULL OR
      (SELECT true FROM "Ruling" u
        WHERE (u."runId", u."gradingId", u."turnKey", u."subId") = (t.run, r."gradingId", t.turn, t.sub)) IS NOT NULL
    ) AS settled,
    (SELECT json_build_object('givenUp', "givenUp", 'complaint', complaint) FROM "Setback"
      WHERE "runId" = t.run AND "taskKey" = t.task) AS setback,
    (SELECT json_object_agg(k, found) FROM unnest(t.turns) k, LATERAL
      (SELECT text, judged FROM "Answer" WHERE "runId" = t.run AND "turnKey" = k LIMIT 1) found) AS answers,
    (SELECT json_object_agg(k, found) FROM unnest(t.readings) k, LATERAL
      (SELECT text, simulated FROM "Reading" WHERE "readerRevisionId" = r."readerRevisionId" AND key = k LIMIT 1) found) AS readings
  FROM json_to_recordset($1) AS t(n int, run text, task text, role text, endpoint text, url text,
    turn text, sub text, judge int, turns text[], readings text[])
  JOIN "Run" r ON r.id = t.run
  JOIN "QuestionSet" q ON q.id = r."questionSetId"
  JOIN "Split" s ON s.id = q."splitId"
  JOIN "Endpoint" e ON e.id = t.endpoint
  LEFT JOIN "EndpointCredential" c ON c."endpointId" = t.endpoint AND c."baseUrl" = t.url
  ORDER BY t.n`;

function keysOf(turns: Iterable<Turn>): string[] {
  return [...turns].map(({ key }) => key);
}

function wanted(task: Task): Record<string, unknown> {
  if (task.role === "retriever") return { sub: task.subIds[0] };
  if (task.role === "reader") return { readings: [task.key] };
  const turns = keysOf(conversationOf(task.turn));
  if (task.role === "endpoint") return { turns, readings: readingKeysOf(task.turn) };
  return { turns, turn: task.turn.key, sub: task.subId, judge: task.judge };
}

export async function readCallStates(pool: pg.Pool, requests: StateRequest[]): Promise<CallState[]> {
  const input = requests.map(({ run, task }, n) => {
    const { endpointId, baseUrl } = revisionFor(run, task);
    return {
      n,
      run: run.id,
      task: task.key,
      role: task.role,
      endpoint: endpointId,
      url: baseUrl,
      ...wanted(task),
    };
  });
  const { rows } = await pool.query<Row>(STATEMENT, [JSON.stringify(input)]);
  if (rows.length !== requests.length) throw new Error("Missing run or endpoint of a job");
  return rows.map((row) => ({
    ...row,
    answers: new Map(Object.entries(row.answers ?? {})),
    readings: new Map(Object.entries(row.readings ?? {})),
  }));
}

/** Whether the call is still to be made. A job may be a repeat, or may have outlived its purpose. */
export function isDue(task: Task, state: CallState): boolean {
  if (state.status !== "running" || state.setback?.givenUp) return false;
  if (task.role === "retriever") return !state.settled;
  if (task.role === "reader") return !state.readings.has(task.key);
  const answer = state.answers.get(task.turn.key);
  return task.role === "endpoint" ? answer === undefined : answer?.judged === true && !state.settled;
}
