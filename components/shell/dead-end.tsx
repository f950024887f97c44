import type { ReactNode } from "react";

interface Props {
  eyebrow: string;
  title: string;
  children: ReactNode;
  actions: ReactNode;
}

/** A whole page that says why there is nothing here, and where to go. */
export function DeadEnd({ eyebrow, title, children, actions }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-md pt-6 sm:pt-20">
      <p className="eyebrow">{eyebrow}</p>
      <h1 className="mt-1 font-serif text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
      <p className="mt-2 text-muted">{children}</p>
      <div className="mt-5 flex flex-wrap gap-2">{actions}</div>
    </div>
  );
}
