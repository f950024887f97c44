import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  /** A short line above the title: the kind of thing, or a link to its parent. */
  eyebrow?: ReactNode;
  /** Badges beside the title. */
  badges?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, eyebrow, badges, description, actions }: Props): ReactNode {
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
      <div className="min-w-0">
        {eyebrow && <div className="eyebrow mb-1">{eyebrow}</div>}
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h1 className="min-w-0 font-serif text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
          {badges && <div className="flex flex-wrap gap-1.5">{badges}</div>}
        </div>
        {description && <div className="mt-1.5 max-w-3xl text-muted">{description}</div>}
      </div>
      {actions && <div className="flex flex-wrap items-start gap-2">{actions}</div>}
    </div>
  );
}
