import type { ReactNode } from "react";
import { choosePage } from "@/components/ui/paging";
import { Tabs } from "@/components/ui/tabs";

interface Page<Row> {
  rows: Row[];
  /** Links to the other pages; nothing where there is only one. */
  links: ReactNode;
}

/** One page of a list that is already in memory. `href` has a query, which the page's number is added to. */
export function pageOf<Row>(all: Row[], size: number, asked: string | undefined, href: string): Page<Row> {
  const { page, pages, of } = choosePage(all.length, size, asked);
  const tabs = Array.from({ length: pages }, (_, at) => ({
    href: `${href}&page=${at + 1}`,
    label: at + 1,
    current: at + 1 === page,
  }));
  return {
    rows: of(all),
    links: pages > 1 && <Tabs label="Pages" tabs={tabs} className="mt-4" />,
  };
}
