import type { ReactNode } from "react";
import { tagLabel } from "@/components/format/labels";
import { Button } from "@/components/ui/button";
import type { ProblemList } from "@/lib/operations/problems/problem-view";

export function ProblemFilter({ list, q, tag }: { list: ProblemList; q?: string; tag?: string }): ReactNode {
  return (
    <form key={`${q} ${tag}`} role="search" className="mb-3 flex flex-wrap gap-2">
      <input type="hidden" name="split" value={list.split} />
      <input
        type="search"
        name="q"
        defaultValue={q}
        maxLength={200}
        aria-label="Search the problems"
        placeholder="Search the problems"
        className="control sm:w-72"
      />
      {list.tags.length > 0 && (
        <select
          name="tag"
          defaultValue={tag ?? ""}
          aria-label="Topic"
          className="control min-w-0 flex-1 sm:w-64 sm:flex-none"
        >
          <option value="">All topics</option>
          {list.tags.map((each) => (
            <option key={each.tag} value={each.tag}>
              {tagLabel(each)} ({each.problems})
            </option>
          ))}
        </select>
      )}
      <Button type="submit">Filter</Button>
    </form>
  );
}
