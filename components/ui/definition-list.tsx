import type { ReactNode } from "react";

interface Props {
  /** An item whose value is null or undefined is left out. */
  items: { term: string; value: ReactNode }[];
  /** `rows` puts each term beside its value; `strip` lays readings side by side, each under its term. */
  layout?: "rows" | "strip";
}

export function DefinitionList({ items, layout = "rows" }: Props): ReactNode {
  const rows = layout === "rows";
  return (
    <dl
      className={
        rows ? "grid grid-cols-[fit-content(40%)_1fr] gap-x-6 gap-y-1.5" : "flex flex-wrap gap-x-8 gap-y-3"
      }
    >
      {items
        .filter(({ value }) => value !== null && value !== undefined)
        .map(({ term, value }) => (
          <div key={term} className={rows ? "col-span-2 grid grid-cols-subgrid" : "min-w-0"}>
            <dt className={rows ? "text-muted" : "eyebrow"}>{term}</dt>
            <dd className="min-w-0">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
