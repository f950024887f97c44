import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  id?: string;
  /** On a wide screen, puts the title in a column beside the content: for settings and long forms. */
  aside?: boolean;
  children: ReactNode;
}

export function Section({ title, description, actions, id, aside = false, children }: Props): ReactNode {
  return (
    <section
      id={id}
      className={
        aside ? "mt-8 gap-x-12 border-t pt-6 first:mt-0 lg:grid lg:grid-cols-[17rem_1fr]" : "mt-8 first:mt-0"
      }
    >
      <div className="mb-3 flex flex-wrap content-start items-end justify-between gap-x-6 gap-y-2">
        <div className="min-w-0">
          <h2 className="font-serif text-lg font-semibold">{title}</h2>
          {description && <div className="mt-0.5 max-w-3xl text-muted">{description}</div>}
        </div>
        {actions && <div className="flex max-w-full flex-wrap items-start gap-2">{actions}</div>}
      </div>
      <div className="min-w-0">{children}</div>
    </section>
  );
}
