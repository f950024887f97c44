import type { ReactNode } from "react";
import { withQuery } from "@/components/paths";
import { ButtonLink } from "./button";

type Query = Record<string, string | undefined>;

interface Props {
  path: string;
  /** What every page's address keeps. */
  query?: Query;
  onFirst: boolean;
  /** What the next page's address adds; null on the last. */
  next: Query | null;
}

/** Paging for a list that runs from the newest. */
export function OlderPages({ path, query, onFirst, next }: Props): ReactNode {
  const href = (added?: Query): string => withQuery(path, { ...query, ...added });
  return (
    <div className="mt-3 flex justify-end gap-2 empty:hidden">
      {!onFirst && (
        <ButtonLink href={href()} size="small">
          Newest
        </ButtonLink>
      )}
      {next && (
        <ButtonLink href={href(next)} size="small">
          Older
        </ButtonLink>
      )}
    </div>
  );
}
