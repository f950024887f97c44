import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

interface Props {
  path: string;
  search: string | undefined;
  /** What can be searched for. */
  placeholder?: string;
}

export function SearchForm({ path, search = "", placeholder }: Props): ReactNode {
  return (
    <form role="search" action={path} className="flex w-full gap-2 sm:w-80">
      <input
        key={search}
        type="search"
        name="search"
        defaultValue={search}
        placeholder={placeholder}
        maxLength={200}
        aria-label="Search"
        className="control"
      />
      <Button>Search</Button>
    </form>
  );
}
