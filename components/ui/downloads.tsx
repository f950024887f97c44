import type { ReactNode } from "react";
import { withQuery } from "@/components/paths";

interface Props {
  /** A path under /api/v1. */
  path: string;
  query?: Record<string, string | undefined>;
  label?: string;
}

export function Downloads({ path, query, label }: Props): ReactNode {
  return (
    <p className="flex items-baseline gap-2 text-xs whitespace-nowrap text-muted">
      {label ?? <span className="max-sm:sr-only">Download</span>}
      {["csv", "json"].map((format) => (
        <a
          key={format}
          href={withQuery(`/downloads${path}`, { ...query, format })}
          rel="nofollow"
          className="link py-1"
        >
          {format.toUpperCase()}
        </a>
      ))}
    </p>
  );
}
