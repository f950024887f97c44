import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { requireMember, seesContent } from "@/lib/operations/permissions";
import { findCorpusSplit, type SplitName } from "./find-corpus-split";

export const exportedQuestionSchema = z.object({ id: z.string(), question: z.string() });

/** What a run file needs, and no more: not even a question's path, which tells what its evidence is like. */
export function exportQuestions(
  { db, actor }: Context,
  name: SplitName,
): Promise<z.infer<typeof exportedQuestionSchema>[]> {
  return db.$transaction(async (tx) => {
    const split = await findCorpusSplit(tx, actor, name);
    if (!seesContent(actor, split)) {
      const { count } = await tx.questionExport.updateMany({
        where: { splitId: split.id, organizationId: requireMember(actor).organizationId, revokedAt: null },
        data: { downloads: { increment: 1 }, downloadedAt: new Date() },
      });
      if (count === 0) {
        throw new ArgusError(
          "not_found",
          "This split's questions are held out. A maintainer can grant your organisation their export.",
        );
      }
    }
    if (split.visibility !== "public") {
      await audit(tx, actor, "split.export_questions", split.benchmarkId, {
        split: split.name,
        version: split.questionSet.version,
        organization: actor.kind === "member" ? actor.organizationId : null,
      });
    }
    const problems = await loadProblems(tx, split.questionSet.id);
    return problems.flatMap(({ subquestions }) =>
      subquestions.map(({ id, text }) => ({ id, question: text })),
    );
  });
}
