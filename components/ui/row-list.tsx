import type { ReactNode } from "react";

/** For things that each have a button: unlike a table's, these rows fold on a phone and keep it in view. */
export function RowList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className="panel max-w-3xl divide-y">
      {children}
    </ul>
  );
}

export function Row({
  title,
  details,
  action,
}: {
  title: ReactNode;
  details?: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <li className="flex min-h-11 flex-wrap items-center gap-x-4 gap-y-2 px-3 py-2">
      <div className="min-w-0 flex-1 basis-40">
        <div className="font-medium">{title}</div>
        {details && <div className="text-xs text-muted">{details}</div>}
      </div>
      {action && <div className="max-w-full has-[details[open]]:w-full">{action}</div>}
    </li>
  );
}
