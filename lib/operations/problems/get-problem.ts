import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { required } from "@/lib/core/required";
import { marksByProblem } from "@/lib/core/scoring/by-problem";
import { contestsOf } from "@/lib/core/suites/contest";
import { keyDetails } from "@/lib/core/suites/key-details";
import { loadAnswerKey, loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { questionEvidence } from "@/lib/operations/retrieval/question-evidence";
import { findOpenSplit } from "./find-open-split";
import { loadTagNames, loadTags } from "./load-tags";
import type { ProblemView } from "./problem-view";

export const problemQuerySchema = z.object({ split: z.string().optional(), problem: z.string() });

export async function getProblem(ctx: Context, slug: string, input: unknown): Promise<ProblemView> {
  const query = parseInput(problemQuerySchema, input);
  const { heading, benchmarkId, questionSet } = await findOpenSplit(ctx, slug, query.split);
  const problems = await loadProblems(ctx.db, questionSet.id);
  const place = problems.findIndex(({ id }) => id === query.problem);
  const problem = problems[place];
  if (problem === undefined) throw notFound("problem");
  const { currentAnswerKeyId, splitId } = questionSet;
  const answerKey = currentAnswerKeyId === null ? null : await loadAnswerKey(ctx.db, currentAnswerKeyId);
  const tags = await loadTags(ctx.db, splitId);
  const nameOf = await loadTagNames(ctx.db, benchmarkId);

  return {
    ...heading,
    id: problem.id,
    evidence: await questionEvidence(ctx.db, questionSet, problem, answerKey?.get(problem.id)),
    previous: problems[place - 1]?.id ?? null,
    next: problems[place + 1]?.id ?? null,
    contest: contestsOf(questionSet).find(({ id }) => id === problem.contest)?.title ?? null,
    raw_maximum: problem.weight?.rawMaximum ?? null,
    header: problem.header,
    figures: problem.figures,
    marks: required(marksByProblem(problems)[place], "marks"),
    subquestions: problem.subquestions.map(({ id, text, figures, fullMark, textForm = text }) => ({
      id,
      text,
      figures,
      full_mark: fullMark,
      tags: (tags.get(id) ?? []).map((tag) => ({ tag, name: nameOf(tag) })),
      rubric: answerKey?.get(id)?.rubric ?? null,
      rubric_figures: answerKey?.get(id)?.figures ?? [],
      text_form: textForm === text ? null : textForm,
      ...keyDetails(answerKey?.get(id)),
    })),
  };
}
