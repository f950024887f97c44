import { z } from "zod";
import { ArgusError, invalidField, notFound } from "@/lib/core/argus-error";
import { MODE_IDS, PROTOCOL_IDS, type ModeId, type ProtocolId } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import type { Kind } from "@/lib/core/kinds/kind";
import { MODES } from "@/lib/core/modes";
import { modeObstacle, type Supplies } from "@/lib/core/modes/mode-obstacle";
import { PROTOCOLS } from "@/lib/core/protocols";
import { modeReveals } from "@/lib/core/reveals-answer-key";
import { needsAJudge } from "@/lib/operations/benchmarks/count-questions";
import { findCurrentSplit } from "@/lib/operations/benchmarks/find-benchmark";
import type { Actor } from "@/lib/operations/context";
import type { StoredEndpoint } from "@/lib/operations/endpoints/endpoint-view";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer, seesSplit } from "@/lib/operations/permissions";
import {
  resolveRetrieval,
  retrievalRequestSchema,
  type RetrievalRequest,
} from "@/lib/operations/retrieval/retrieval-request";
import type { Queryable } from "@/lib/platform/database";
import type { Benchmark, QuestionSet, Split } from "@/lib/platform/generated/client";
import { chooseModel, type ChosenModel } from "./choose-model";

export const spendingCapSchema = z
  .number()
  .positive()
  .max(1e9)
  .nullable()
  .describe("US dollars, on the model's calls");

export const runRequestSchema = z.strictObject({
  benchmark: z.string(),
  split: z.string(),
  endpoint: z.string().optional().describe("Required, unless the benchmark has a fixed generator"),
  retrieval: retrievalRequestSchema.optional(),
  modes: z
    .array(z.enum(MODE_IDS))
    .min(1, "needs at least one mode")
    .optional()
    .describe("By default, all that can be served"),
  protocols: z
    .array(z.enum(PROTOCOL_IDS))
    .min(1, "needs at least one protocol")
    .optional()
    .describe("By default, all"),
  spending_cap: spendingCapSchema.optional(),
});

export interface RunRequest extends ChosenModel {
  benchmark: Benchmark;
  split: Split;
  questionSet: QuestionSet;
  answerKeyId: string;
  /** Whose run it is. */
  organizationId: string;
  retrieval: RetrievalRequest | null;
  modes: ModeId[];
  protocols: ProtocolId[];
  spendingCap: number | null;
}

/** Those that the split can be run with. It refuses a request for any other. */
function unbarred<Id extends string>(
  field: string,
  asked: Id[] | undefined,
  offered: readonly Id[],
  split: Split,
  reveals: (id: Id) => boolean,
): Id[] {
  const other = asked?.find((id) => !offered.includes(id));
  if (other) throw invalidField(field, `this benchmark has no ${other}; it offers ${offered.join(", ")}`);
  const barred = (id: Id): boolean => split.visibility === "private" && reveals(id);
  const refused = asked?.find(barred);
  if (refused)
    throw invalidField(field, `${refused} gives answers away, so it never runs on a private split`);
  return offered.filter((id) => !barred(id));
}

function chooseModes(kind: Kind, asked: ModeId[] | undefined, supplies: Supplies, split: Split): ModeId[] {
  const offered = unbarred("modes", asked, kind.modes, split, modeReveals);
  const obstacle = (mode: ModeId): string | null => modeObstacle(MODES[mode], supplies);
  const candidates = offered.filter((mode) => asked?.includes(mode) ?? !MODES[mode].ablation);
  const modes = candidates.filter((mode) => obstacle(mode) === null);
  if (modes.length === 0 || (asked !== undefined && modes.length < candidates.length)) {
    throw invalidField("modes", candidates.flatMap((mode) => obstacle(mode) ?? []).join("; "));
  }
  return modes;
}

function chooseProtocols(kind: Kind, asked: ProtocolId[] | undefined, split: Split): ProtocolId[] {
  const offered = unbarred("protocols", asked, kind.protocols, split, (id) => PROTOCOLS[id].revealsAnswerKey);
  return offered.filter((id) => asked?.includes(id) ?? true);
}

export function checkSpendingCap(
  cap: number | null,
  prices: Pick<StoredEndpoint, "inputPrice" | "outputPrice">,
): void {
  if (cap !== null && (prices.inputPrice === null || prices.outputPrice === null)) {
    throw invalidField("spending_cap", "needs the endpoint's input_price and output_price");
  }
}

/** Checks that the run could be served, and says why where it could not. */
export async function resolveRunRequest(db: Queryable, actor: Actor, input: unknown): Promise<RunRequest> {
  const request = parseInput(runRequestSchema, input);
  const found = await findCurrentSplit(db, request.benchmark, request.split);
  if (!seesSplit(actor, found)) throw notFound("benchmark or split");
  const { benchmark, questionSet, ...split } = found;
  const model = await chooseModel(db, actor, benchmark, request.endpoint);
  const { endpoint } = model;

  const answerKeyId = questionSet.currentAnswerKeyId;
  if (answerKeyId === null)
    throw invalidField("split", "has no rubrics, and cannot run until a maintainer imports them");
  const supplies = {
    ...questionSet,
    vision: model.revision.vision,
    reader: benchmark.readerRevisionId !== null,
  };
  const kind = kindOf(benchmark);
  const modes = chooseModes(kind, request.modes, supplies, split);
  if (request.retrieval !== undefined && !modes.includes("retrieved")) {
    throw invalidField("retrieval", "is for the retrieved mode, which this run does not have");
  }
  const protocols = chooseProtocols(kind, request.protocols, split);
  const spendingCap = request.spending_cap ?? null;
  checkSpendingCap(spendingCap, endpoint);
  if (needsAJudge(questionSet) && benchmark.judgeRevisionIds.length === 0) {
    throw new ArgusError("conflict", "The benchmark has no judge yet. A maintainer must set one first.");
  }
  if (!split.open && !isMaintainer(actor))
    throw new ArgusError("conflict", "The split is closed to new runs.");
  const retrieval = modes.includes("retrieved")
    ? await resolveRetrieval(db, actor, questionSet.id, request.retrieval)
    : null;
  const organizationId =
    actor.kind === "member" ? actor.organizationId : (retrieval?.endpoint ?? endpoint).organizationId;
  return {
    benchmark,
    split,
    questionSet,
    answerKeyId,
    ...model,
    organizationId,
    retrieval,
    modes,
    protocols,
    spendingCap,
  };
}
