import type { ModeId } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { text } from "@/lib/core/prompt";
import { PROTOCOLS } from "@/lib/core/protocols";
import { required } from "@/lib/core/required";
import { atomPrompt } from "@/lib/core/retrieval/atom-prompt";
import type { DocumentRef } from "@/lib/core/retrieval/corpus";
import { documentPieces, NO_EVIDENCE, type Evidence } from "@/lib/core/retrieval/evidence";
import { readAtomVerdict } from "@/lib/core/retrieval/read-atom-verdict";
import { sumRetrieval } from "@/lib/core/retrieval/sum-retrieval";
import type { Kind } from "./kind";

/** The same in every mode, so that only the evidence differs. */
const INSTRUCTIONS = [
  "Answer the question at the end of the message.",
  "Documents may come before it; they may be irrelevant or incomplete. Use them and what you know.",
  "Give the answer alone, as briefly as you can: every fact that is asked for, and no other.",
].join(" ");

/** Never sent: it only keeps a forfeited question's turn apart from those that are answered. */
const FORFEITED = text("(Forfeited.)");

function documentsFor(id: string, mode: ModeId, evidence: Evidence): readonly DocumentRef[] | null {
  if (mode === "retrieved") {
    return evidence.retrieved.get(id) === null ? null : required(evidence.retrieved.get(id), "ranking");
  }
  const { gold } = MODES[mode];
  return gold
    ? required(evidence.gold.get(id), "gold evidence").filter(({ kind }) => gold.includes(kind))
    : [];
}

/** Multi-hop questions over a corpus of texts and images, as in CrossModalQA (Cai et al. 2026). */
export const retrieval: Kind = {
  scoreName: "Exact match",
  modes: ["closed_book", "gold_text", "gold_images", "gold_both", "retrieved"],
  protocols: ["single_turn"],
  headline: "single_turn",
  headlineMode: "retrieved",
  gaps: ["lost_to_retrieval", "retrieval_gain"],
  instructions: () => INSTRUCTIONS,
  steps(problem, { mode, protocol }, oracle, evidence = NO_EVIDENCE) {
    const documents = documentsFor(problem.id, mode, evidence);
    return PROTOCOLS[protocol].steps(problem, MODES[mode], oracle).map((step) => ({
      ...step,
      pieces: [...(documents === null ? [FORFEITED] : documentPieces(documents)), ...step.pieces],
      goldDocuments: MODES[mode].gold && documents?.length,
    }));
  },
  judgePrompt: atomPrompt,
  readVerdict: (reply, { token, key }) => readAtomVerdict(reply, token, key.rubric.length),
  sum: (problems, { items }, seed) => ({ retrieval: sumRetrieval(problems, items, seed) }),
};
