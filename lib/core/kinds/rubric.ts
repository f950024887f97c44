import { judgePrompt } from "@/lib/core/judging/judge-prompt";
import { readVerdict } from "@/lib/core/judging/read-verdict";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { Kind } from "./kind";

const INSTRUCTIONS = [
  "You are sitting a written science examination.",
  "Answer every subquestion in the latest message, each under its id.",
  "Show the working that an examiner would need, and commit to one final result.",
  "Write chemical structures as SMILES.",
].join(" ");

/** Problems marked against prose rubrics, as in ChemArgus (Guo et al. 2026). */
export const rubric: Kind = {
  scoreName: "Normalized Rubric Score",
  modes: ["multimodal", "text", "text_reader", "no_figures"],
  protocols: ["full_problem", "sequential_carry", "oracle_scaffolded"],
  headline: "full_problem",
  gaps: ["integration", "propagation", "local_reasoning", "vision", "reader"],
  instructions: () => INSTRUCTIONS,
  steps: (problem, { mode, protocol }, oracle) => PROTOCOLS[protocol].steps(problem, MODES[mode], oracle),
  judgePrompt,
  readVerdict: (reply, { token, key, fullMark }) =>
    readVerdict(reply, { token, rubricLines: key.rubric.length, fullMark }),
  sum: () => ({}),
};
