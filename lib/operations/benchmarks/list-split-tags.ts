import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { loadTags } from "@/lib/operations/problems/load-tags";
import { findCurrentSplit } from "./find-benchmark";
import { loadProblems } from "./load-questions";

export const splitTagsSchema = z.object({
  problems: z.array(
    z.object({
      problem_id: z.string(),
      subquestions: z.array(
        z.object({ sub_id: z.string(), question: z.string(), tags: z.array(z.string()) }),
      ),
    }),
  ),
});
export type SplitTags = z.infer<typeof splitTagsSchema>;

export async function listSplitTags({ db, actor }: Context, slug: string, split: string): Promise<SplitTags> {
  requireMaintainer(actor);
  const { id: splitId, questionSet } = await findCurrentSplit(db, slug, split);
  const tags = await loadTags(db, splitId);
  const problems = (await loadProblems(db, questionSet.id)).map((problem) => ({
    problem_id: problem.id,
    subquestions: problem.subquestions.map(({ id, text }) => ({
      sub_id: id,
      question: text,
      tags: tags.get(id) ?? [],
    })),
  }));
  return { problems };
}
