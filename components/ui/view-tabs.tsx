import type { ReactNode } from "react";
import { Tabs, type Tab } from "./tabs";

/** A page's sibling views, with its downloads at the other end of the rule. */
export function ViewTabs({
  label,
  tabs,
  children,
}: {
  label: string;
  tabs: Tab[];
  children: ReactNode;
}): ReactNode {
  return (
    <div className="-mt-2 mb-5 flex items-stretch">
      <Tabs label={label} tabs={tabs} className="flex-1" />
      <div className="flex items-center border-b pl-3">{children}</div>
    </div>
  );
}
