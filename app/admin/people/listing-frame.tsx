import type { ReactNode } from "react";
import { SearchForm } from "@/components/admin/search-form";
import { formatCount } from "@/components/format/quantities";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import type { Listing } from "@/lib/operations/people/list-people";

const VIEWS = [
  { href: "/admin/people", label: "Users" },
  { href: "/admin/people/organizations", label: "Organisations" },
];

export interface ListingPageProps {
  searchParams: Promise<{ search?: string; page?: string }>;
}

interface Props {
  path: string;
  search: string | undefined;
  listing: Listing<unknown>;
  children: ReactNode;
}

/** The heading, search and paging around either table. */
export function ListingFrame({
  path,
  search = "",
  listing: { rows, total, page, pages },
  children,
}: Props): ReactNode {
  const pageAt = (number: number): string =>
    `${path}?${new URLSearchParams({ search, page: String(number) })}`;
  return (
    <>
      <PageHeader
        title="People"
        description="Emails are not verified. Check who somebody is before you verify their organisation or make them a maintainer."
      />
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <Tabs
          label="People"
          look="segmented"
          tabs={VIEWS.map((view) => ({ ...view, current: view.href === path }))}
        />
        <SearchForm path={path} search={search} placeholder="Find by name" />
      </div>
      {rows.length === 0 ? (
        <EmptyState title="Nothing matches" actions={<ButtonLink href={path}>Show all</ButtonLink>}>
          Try a shorter part of the name.
        </EmptyState>
      ) : (
        <>
          {children}
          <div className="mt-3 flex items-center gap-2 text-xs text-muted">
            <p className="flex-1">
              {formatCount(total)} in all{pages > 1 && `, page ${page} of ${pages}`}
            </p>
            {page > 1 && (
              <ButtonLink href={pageAt(page - 1)} size="small">
                Previous
              </ButtonLink>
            )}
            {page < pages && (
              <ButtonLink href={pageAt(page + 1)} size="small">
                Next
              </ButtonLink>
            )}
          </div>
        </>
      )}
    </>
  );
}
