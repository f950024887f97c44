import type { ReactNode } from "react";

/** A table's head: one column of names, then columns of figures. */
export function Headings({ name, figures }: { name: string; figures: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        <th scope="col">{name}</th>
        {figures.map((heading) => (
          <th key={heading} scope="col" className="numeric sm:w-36">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
