import type { ReactNode } from "react";
import { formatCount } from "@/components/format/quantities";
import { ButtonLink } from "@/components/ui/button";

export function Key({ children }: { children: string }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="rounded-xs border border-current/40 px-1 font-mono text-[0.6875rem] leading-4 max-sm:hidden"
    >
      {children}
    </kbd>
  );
}

export function StepLinks({
  at,
  total,
  hrefOf,
}: {
  at: number;
  total: number;
  hrefOf(at: number): string;
}): ReactNode {
  return (
    <nav aria-label="Answers" className="flex items-center gap-2">
      <span className="mr-1 whitespace-nowrap text-muted">
        {formatCount(at)} of {formatCount(total)}
      </span>
      {at > 1 && (
        <ButtonLink href={hrefOf(at - 1)} size="small" data-shortcut="k" aria-keyshortcuts="k">
          Previous <Key>K</Key>
        </ButtonLink>
      )}
      {at < total && (
        <ButtonLink href={hrefOf(at + 1)} size="small" data-shortcut="j" aria-keyshortcuts="j">
          Skip <Key>J</Key>
        </ButtonLink>
      )}
    </nav>
  );
}
