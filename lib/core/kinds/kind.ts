import type { SubquestionKey } from "@/lib/core/answer-key";
import type { Cell, ModeId, ProtocolId } from "@/lib/core/cell";
import type { JudgePromptInput } from "@/lib/core/judging/judge-prompt";
import type { VerdictReading } from "@/lib/core/judging/read-verdict";
import type { Problem } from "@/lib/core/problem";
import type { Prompt } from "@/lib/core/prompt";
import type { OracleResults, Step } from "@/lib/core/protocols/protocol";
import type { Evidence } from "@/lib/core/retrieval/evidence";
import type { GapName, GapWords } from "@/lib/core/scoring/gaps";
import type { CellDetail, ScoredCell } from "@/lib/core/scoring/score-run";
import type { Probe } from "@/lib/core/suites/probe";

export const KIND_IDS = ["rubric", "suite", "retrieval"] as const;
export type KindId = (typeof KIND_IDS)[number];

/** What a verdict is checked against. */
export interface Marking {
  token: string;
  key: SubquestionKey;
  fullMark: number;
}

/**
 * All that differs between kinds of benchmark, but for the pack parser, which names its kind. Runs, the queue,
 * moderation, statistics and pages are shared, and ask the kind instead of testing which it is.
 */
export interface Kind {
  /** What pages call a cell's score. */
  scoreName: string;
  /** What it offers, in the standard order. */
  modes: readonly ModeId[];
  protocols: readonly ProtocolId[];
  /** The protocol that its board opens on. */
  headline: ProtocolId;
  /** The mode that its board opens on, where that is not the first. */
  headlineMode?: ModeId;
  gaps: readonly GapName[];
  /** Where its field has other words for a gap. */
  gapWords?: Partial<Record<GapName, GapWords>>;

  /** The system message of a problem's turns. */
  instructions(problem: Problem): string;
  /** A problem's conversation in one cell. It is given no answer key, but for the oracle's results and gold evidence. */
  steps(problem: Problem, cell: Cell, oracle: OracleResults, evidence?: Evidence): Step[];
  /** Calls that a run makes once, outside its cells. */
  probes?(problem: Problem): Probe[];

  judgePrompt(input: JudgePromptInput): Prompt;
  readVerdict(reply: string, marking: Marking): VerdictReading;

  /** What it adds to a cell's score, which is summed alike for all kinds: see `sampleOf`. */
  sum(problems: Problem[], cell: ScoredCell, seed: string): Partial<CellDetail>;
}
