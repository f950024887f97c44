export const BOARD_SORTS = ["score", "name", "cost", "date", "attempts"] as const;
export type BoardSort = (typeof BOARD_SORTS)[number];

/** The direction of each sort until another is asked for. */
export const FIRST_ORDER: Record<BoardSort, "asc" | "desc"> = {
  score: "desc",
  name: "asc",
  cost: "asc",
  date: "desc",
  attempts: "asc",
};
