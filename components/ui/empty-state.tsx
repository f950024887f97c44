import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  /** Why it is empty, and what would fill it. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ title, children, actions }: Props): ReactNode {
  return (
    <div className="rounded-md border border-dashed border-line-strong/60 px-6 py-8 text-center">
      <p className="font-serif text-base font-semibold">{title}</p>
      {children && <div className="mx-auto mt-1 max-w-lg text-balance text-muted">{children}</div>}
      {actions && <div className="mt-4 flex flex-wrap items-start justify-center gap-2">{actions}</div>}
    </div>
  );
}
