import type { ReactNode } from "react";

interface Props {
  title: string;
  description?: ReactNode;
  children: ReactNode;
  footer?: ReactNode;
}

/** A page that is one short form. */
export function NarrowPage({ title, description, children, footer }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-md sm:pt-10">
      <h1 className="font-serif text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
      {description && <p className="mt-1.5 text-muted">{description}</p>}
      <div className="panel mt-5 space-y-4 p-4 sm:p-6">{children}</div>
      {footer && <div className="mt-4 space-y-1 text-muted">{footer}</div>}
    </div>
  );
}
