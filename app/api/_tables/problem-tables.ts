import type { Row } from "@/lib/core/csv";
import type { ProblemGrid } from "@/lib/operations/problems/get-problem-grid";
import type { ProblemList, ProblemView, SplitHeading, TagView } from "@/lib/operations/problems/problem-view";
import { resultKind, tableOf, type NamedTable } from "./table-of";

function tableOfSplit(heading: SplitHeading, view: string, columns: string[], rows: Row[]): NamedTable {
  const { benchmark, split, version, example } = heading;
  return tableOf(
    `${benchmark}-${split}-${view}`,
    { benchmark, split, version, model_written: example },
    columns,
    rows,
  );
}

function tagList(tags: TagView[]): string {
  return tags.map(({ tag }) => tag).join("\n");
}

export function problemsTable(list: ProblemList): NamedTable {
  const rows = list.problems.map((problem) => ({
    ...problem,
    problem: problem.id,
    tags: tagList(problem.tags),
  }));
  return tableOfSplit(
    list,
    "problems",
    ["problem", "subquestions", "figures", "marks", "tags", "opening"],
    rows,
  );
}

export function problemTable(problem: ProblemView): NamedTable {
  const rows = problem.subquestions.map(({ id, text, full_mark, tags, rubric }) => ({
    ...{ problem: problem.id, header: problem.header, sub_id: id, text, full_mark },
    ...{ tags: tagList(tags), rubric: rubric?.join("\n") },
  }));
  return tableOfSplit(
    problem,
    problem.id,
    ["problem", "sub_id", "full_mark", "tags", "header", "text", "rubric"],
    rows,
  );
}

export function gridTable(grid: ProblemGrid): NamedTable {
  const { mode, protocol } = grid;
  const rows = grid.entries.flatMap(({ run, name, organization, simulated, points }) =>
    grid.problems.map(({ id, marks }, at) => ({
      ...{ mode, protocol, run, result: resultKind(simulated), name, organization },
      ...{ problem: id, points: points[at], marks },
    })),
  );
  const columns = ["mode", "protocol", "run", "result", "name", "organization", "problem", "points", "marks"];
  return tableOfSplit(grid, "grid", columns, rows);
}
