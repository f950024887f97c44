import { randomBytes } from "node:crypto";
import type { Fault } from "@/lib/core/fault";
import { structureFlags, verdictFlags, type ItemFlag } from "@/lib/core/judging/flags";
import type { JudgePromptInput } from "@/lib/core/judging/judge-prompt";
import type { Verdict } from "@/lib/core/judging/verdict";
import type { Kind } from "@/lib/core/kinds/kind";
import type { Prompt } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import { describeFindings } from "@/lib/core/structures/describe-findings";
import type { Site } from "@/lib/operations/context";
import { checkStructures } from "@/lib/operations/structures/check-structures";
import { ownFault, type GoodReply } from "./exchange";

export interface Marked {
  score: number;
  content: Verdict;
  flags: ItemFlag[];
}

export interface MarkingExchange {
  prompt: Prompt;
  read(reply: GoodReply): Marked | { fault: Fault };
}

/** How any answer is put to a judge: a run's, a regraded one or a control. */
export async function markingExchange(
  site: Site,
  kind: Kind,
  input: Omit<JudgePromptInput, "token" | "findings">,
): Promise<MarkingExchange> {
  const { problem, index, key, answer } = input;
  const { fullMark } = required(problem.subquestions[index], "subquestion");
  // Gold atoms are matched by the judge alone, and a verdict on them has no marks to conflict with a finding.
  const structures = key.gold ? [] : await checkStructures(site, key, answer);
  // Drawn after the answer was written, so the answer cannot hold it.
  const token = randomBytes(8).toString("hex");

  return {
    prompt: kind.judgePrompt({ ...input, token, findings: describeFindings(structures) }),
    read({ outcome, text }) {
      const read = kind.readVerdict(text, { token, key, fullMark });
      if (!read.ok) {
        // The complaint can tell the rubric's length or a score, so it is a detail, for maintainers.
        const cause = outcome === "answered" ? "" : ` Its reply was ${outcome.replace("_", " ")}.`;
        return { fault: ownFault("invalid_verdict", `It gave no valid verdict.${cause}`, read.complaint) };
      }
      const content = structures.length > 0 ? { ...read.verdict, structures } : read.verdict;
      const flags = [...verdictFlags(content, answer), ...structureFlags(content, key.rubric, fullMark)];
      return { score: content.score, content, flags };
    },
  };
}
