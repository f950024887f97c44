import { withQuery } from "@/components/paths";
import type { BoardQuery } from "@/lib/operations/boards/board-query";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";

/** The same view with a change. It goes back to the first page unless the change names another. */
export function boardHref({ leaderboard, query }: BoardPage, change: BoardQuery & { page?: number }): string {
  return withQuery(`/benchmarks/${leaderboard.benchmark}`, { ...query, ...change });
}

export const NO_FILTERS: BoardQuery = {
  q: undefined,
  submitted_by: undefined,
  weights: undefined,
  exposed: undefined,
};

export function boardApiPath(
  slug: string,
  resource: "leaderboard" | "badge" | "feed" | "preview",
  query: Parameters<typeof withQuery>[1] = {},
): string {
  return withQuery(`/api/v1/benchmarks/${slug}/${resource}`, query);
}
