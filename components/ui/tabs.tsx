import type { ReactNode } from "react";
import { classNames } from "./class-names";
import { Link } from "./link";

export interface Tab {
  href: string;
  label: ReactNode;
  current: boolean;
}

const LOOKS = {
  underline: {
    list: "flex gap-x-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]",
    tab: "border-b-2 py-2",
    current: "border-accent text-ink",
    other: "border-transparent text-muted hover:text-ink",
  },
  segmented: {
    list: "inline-flex max-w-full overflow-x-auto rounded-md border bg-sunken p-0.5",
    tab: "rounded px-2.5 py-1",
    current: "bg-surface text-accent ring-1 ring-line-strong/50",
    other: "text-muted hover:text-ink",
  },
};

interface Props {
  label: string;
  tabs: Tab[];
  /** `underline` moves between pages; `segmented` chooses a view of one. */
  look?: keyof typeof LOOKS;
  className?: string;
}

/** Tabs are links, so that each view has an address and needs no script. */
export function Tabs({ label, tabs, look = "underline", className }: Props): ReactNode {
  const style = LOOKS[look];
  return (
    <nav aria-label={label} className={classNames(style.list, className)}>
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={look === "underline"}
          aria-current={tab.current ? "page" : undefined}
          className={classNames(
            "font-medium whitespace-nowrap -outline-offset-2",
            style.tab,
            tab.current ? style.current : style.other,
          )}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
