import { z } from "zod";
import { ArgusError, invalidField, notFound } from "@/lib/core/argus-error";
import { MODE_IDS, PROTOCOL_IDS, type ModeId, type ProtocolId } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import type { Kind } from "@/lib/core/kinds/kind";
import { MODES } from "@/lib/core/modes";
import { modeObstacle, type Supplies } from "@/lib/core/modes/mode-obstacle";
import { PROTOCOLS } from "@/lib/core/protocols";
import { needsAJudge } from "@/lib/operations/benchmarks/count-questions";
import type { Actor } from "@/lib/operations/context";
import {
  currentRevision,
  findOwnEndpoint,
  type StoredEndpoint,
} from "@/lib/operations/endpoints/endpoint-view";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer, seesSplit } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { Benchmark, QuestionSet, Split } from "@/lib/platform/generated/client";

export const spendingCapSchema = z
  .number()
  .positive()
  .max(1e9)
  .nullable()
  .describe("US dollars, on the model's calls");

export const runRequestSchema = z.strictObject({
  benchmark: z.string(),
  split: z.string(),
  endpoint: z.string(),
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

export interface RunRequest {
  benchmark: Benchmark;
  split: Split;
  questionSet: QuestionSet;
  answerKeyId: string;
  endpoint: StoredEndpoint;
  modes: ModeId[];
  protocols: ProtocolId[];
  spendingCap: number | null;
}

function refuseOthers<Id extends string>(
  field: string,
  asked: Id[] | undefined,
  offered: readonly Id[],
): void {
  const other = asked?.find((id) => !offered.includes(id));
  if (other) throw invalidField(field, `this benchmark has no ${other}; it offers ${offered.join(", ")}`);
}

function chooseModes(kind: Kind, asked: ModeId[] | undefined, supplies: Supplies): ModeId[] {
  refuseOthers("modes", asked, kind.modes);
  const obstacle = (mode: ModeId): string | null => modeObstacle(MODES[mode], supplies);
  const candidates = kind.modes.filter((mode) => asked?.includes(mode) ?? !MODES[mode].ablation);
  const modes = candidates.filter((mode) => obstacle(mode) === null);
  if (modes.length === 0 || (asked !== undefined && modes.length < candidates.length)) {
    throw invalidField("modes", candidates.flatMap((mode) => obstacle(mode) ?? []).join("; "));
  }
  return modes;
}

function chooseProtocols(kind: Kind, asked: ProtocolId[] | undefined, split: Split): ProtocolId[] {
  refuseOthers("protocols", asked, kind.protocols);
  const barred = (id: ProtocolId): boolean =>
    split.visibility === "private" && PROTOCOLS[id].revealsAnswerKey;
  const refused = asked?.find(barred);
  if (refused)
    throw invalidField("protocols", `${refused} gives answers away, so it never runs on a private split`);
  return kind.protocols.filter((id) => asked?.includes(id) ?? !barred(id));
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
  const found = await db.split.findFirst({
    where: { name: request.split, benchmark: { slug: request.benchmark } },
    include: { benchmark: true, currentQuestionSet: true },
  });
  if (!found?.currentQuestionSet || !seesSplit(actor, found)) throw notFound("benchmark or split");
  const { benchmark, currentQuestionSet: questionSet, ...split } = found;
  const endpoint = await findOwnEndpoint(db, actor, request.endpoint);

  const answerKeyId = questionSet.currentAnswerKeyId;
  if (answerKeyId === null)
    throw invalidField("split", "has no rubrics, and cannot run until a maintainer imports them");
  const supplies = {
    ...questionSet,
    vision: currentRevision(endpoint).vision,
    reader: benchmark.readerRevisionId !== null,
  };
  const kind = kindOf(benchmark);
  const modes = chooseModes(kind, request.modes, supplies);
  const protocols = chooseProtocols(kind, request.protocols, split);
  const spendingCap = request.spending_cap ?? null;
  checkSpendingCap(spendingCap, endpoint);
  if (needsAJudge(questionSet) && benchmark.judgeRevisionIds.length === 0) {
    throw new ArgusError("conflict", "The benchmark has no judge yet. A maintainer must set one first.");
  }
  if (!split.open && !isMaintainer(actor))
    throw new ArgusError("conflict", "The split is closed to new runs.");
  return { benchmark, split, questionSet, answerKeyId, endpoint, modes, protocols, spendingCap };
}
