import type { ReactNode } from "react";
import { ButtonLink } from "./button";

export interface Page {
  page: number;
  pages: number;
  /** This page's part of any list of the whole length. */
  of<T>(all: T[]): T[];
}

/** The page nearest to the one that the address asks for. */
export function choosePage(length: number, size: number, asked: string | undefined): Page {
  const pages = Math.max(1, Math.ceil(length / size));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(asked)) || 1));
  return { page, pages, of: (all) => all.slice((page - 1) * size, page * size) };
}

export function Paging({
  page,
  pages,
  pathOf,
}: Pick<Page, "page" | "pages"> & { pathOf(page: number): string }): ReactNode {
  if (pages === 1) return null;
  const link = (to: number, label: string): ReactNode =>
    to >= 1 && to <= pages && <ButtonLink href={pathOf(to)}>{label}</ButtonLink>;
  return (
    <nav aria-label="Pages" className="mt-3 flex items-center gap-3 text-muted">
      {link(page - 1, "Previous")} Page {page} of {pages} {link(page + 1, "Next")}
    </nav>
  );
}
