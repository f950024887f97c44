import { z } from "zod";
import { oracleResult } from "@/lib/core/oracle-result";
import { required } from "@/lib/core/required";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findCurrentSplit } from "./find-benchmark";
import { loadAnswerKey, loadProblems } from "./load-questions";

const oracleResultSchema = z.object({
  problem_id: z.string(),
  sub_id: z.string(),
  question: z.string(),
  rubric: z.array(z.string()),
  rubric_figures: z.array(
    z.object({ file: z.string(), description: z.string().nullable(), image: z.string().nullable() }),
  ),
  derived: z.string().nullable().describe("What the answer key gives"),
  doubt: z.string().nullable(),
  written: z.string().nullable().describe("A maintainer's wording, which is sent in its place"),
  state: z.enum(["missing", "doubtful", "written", "sound"]),
});
export type OracleResultView = z.infer<typeof oracleResultSchema>;

export const oracleResultListSchema = z.object({
  questions_version: z.int(),
  has_rubrics: z.boolean(),
  results: z.array(oracleResultSchema).describe("A problem's last result is never sent, and is left out"),
});

export async function listOracleResults(
  { db, actor }: Context,
  slug: string,
  split: string,
): Promise<z.infer<typeof oracleResultListSchema>> {
  requireMaintainer(actor);
  const { id, version, currentAnswerKeyId } = (await findCurrentSplit(db, slug, split)).questionSet;
  if (currentAnswerKeyId === null) return { questions_version: version, has_rubrics: false, results: [] };
  const keys = await loadAnswerKey(db, currentAnswerKeyId);
  const rows = await db.writtenOracleResult.findMany({ where: { questionSetId: id } });
  const writtenBySub = new Map(rows.map(({ subId, text }) => [subId, text]));

  const results = (await loadProblems(db, id)).flatMap((problem) =>
    problem.subquestions.slice(0, -1).map((sub): OracleResultView => {
      const key = required(keys.get(sub.id), "answer key of a subquestion");
      const { text: derived, doubt } = oracleResult(key);
      const written = writtenBySub.get(sub.id) ?? null;
      const unwritten = derived === null ? "missing" : doubt === null ? "sound" : "doubtful";
      return {
        problem_id: problem.id,
        sub_id: sub.id,
        question: sub.text,
        rubric: key.rubric,
        rubric_figures: key.figures,
        derived,
        doubt,
        written,
        state: written === null ? unwritten : "written",
      };
    }),
  );
  return { questions_version: version, has_rubrics: true, results };
}
