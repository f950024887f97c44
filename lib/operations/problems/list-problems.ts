import { z } from "zod";
import { visibleFigures, type Problem } from "@/lib/core/problem";
import { required } from "@/lib/core/required";
import { marksByProblem } from "@/lib/core/scoring/by-problem";
import { NATURAL } from "@/lib/core/scoring/item-groups";
import { openingOf } from "@/lib/core/text/opening-of";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { findOpenSplit } from "./find-open-split";
import { loadTagNames, loadTags } from "./load-tags";
import type { ProblemList } from "./problem-view";

const OPENING_LENGTH = 200;

export const problemsQuerySchema = z.object({
  split: z.string().optional(),
  tag: z.string().optional(),
  q: z.string().max(200).optional().describe("Words that the problem's id or text must hold"),
});

function textOf({ header, subquestions }: Problem): string {
  return [header, ...subquestions.map(({ text }) => text)].join("\n").trim();
}

/** So that "H2O" finds `H_2O` and `H_{2}O`. */
function searchable(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[_^{}$]/g, "")
    .toLowerCase();
}

export async function listProblems(ctx: Context, slug: string, input: unknown): Promise<ProblemList> {
  const query = parseInput(problemsQuerySchema, input);
  const { heading, benchmarkId, questionSet } = await findOpenSplit(ctx, slug, query.split);
  const problems = await loadProblems(ctx.db, questionSet.id);
  const marks = marksByProblem(problems);
  const tagsBySub = await loadTags(ctx.db, questionSet.splitId);
  const nameOf = await loadTagNames(ctx.db, benchmarkId);

  const all = problems.map((problem, at) => ({
    problem,
    marks: required(marks[at], "marks"),
    tags: [...new Set(problem.subquestions.flatMap(({ id }) => tagsBySub.get(id) ?? []))].sort(
      NATURAL.compare,
    ),
  }));
  const words = searchable(query.q ?? "").match(/\S+/g) ?? [];
  const found = all.filter(({ problem, tags }) => {
    if (query.tag !== undefined && !tags.includes(query.tag)) return false;
    const text = words.length === 0 ? "" : searchable(`${problem.id} ${textOf(problem)}`);
    return words.every((word) => text.includes(word));
  });

  return {
    ...heading,
    total: all.length,
    tags: [...new Set(all.flatMap(({ tags }) => tags))].sort(NATURAL.compare).map((tag) => ({
      tag,
      name: nameOf(tag),
      problems: all.filter(({ tags }) => tags.includes(tag)).length,
    })),
    problems: found.map(({ problem, marks, tags }) => ({
      id: problem.id,
      opening: openingOf(textOf(problem), OPENING_LENGTH),
      subquestions: problem.subquestions.length,
      figures: visibleFigures(problem).length,
      marks,
      tags: tags.map((tag) => ({ tag, name: nameOf(tag) })),
    })),
  };
}
