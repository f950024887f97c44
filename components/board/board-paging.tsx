import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { boardHref } from "./board-paths";

export function BoardPaging({ page }: { page: BoardPage }): ReactNode {
  const { page: at, pages, matching } = page.paging;
  if (pages === 1) return null;
  return (
    <nav aria-label="Pages" className="mt-3 flex items-center justify-center gap-4">
      {at > 1 && (
        <ButtonLink href={boardHref(page, { page: at - 1 })} rel="prev" size="small">
          Previous
        </ButtonLink>
      )}
      <span className="text-xs text-muted">
        Page {at} of {pages}, {matching} runs
      </span>
      {at < pages && (
        <ButtonLink href={boardHref(page, { page: at + 1 })} rel="next" size="small">
          Next
        </ButtonLink>
      )}
    </nav>
  );
}
