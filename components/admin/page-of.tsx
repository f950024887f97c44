import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";

interface Page<Row> {
  rows: Row[];
  /** Links to the other pages; nothing where there is only one. */
  links: ReactNode;
}

/** One page of a list that is already in memory. `href` has a query, which the page's number is added to. */
export function pageOf<Row>(all: Row[], size: number, asked: string | undefined, href: string): Page<Row> {
  const count = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(count, Math.max(1, Math.trunc(Number(asked)) || 1));
  const tabs = Array.from({ length: count }, (_, at) => ({
    href: `${href}&page=${at + 1}`,
    label: at + 1,
    current: at + 1 === page,
  }));
  return {
    rows: all.slice((page - 1) * size, page * size),
    links: count > 1 && <Tabs label="Pages" tabs={tabs} className="mt-4" />,
  };
}
