import type { Cell } from "@/lib/core/cell";
import { gapsOfCell } from "@/lib/core/scoring/gaps-of-cell";
import { FIRST_ORDER, type BoardSort } from "@/lib/core/board-sort";
import type { BoardQuery } from "./board-query";
import type { Entrant, Entry } from "./board-view";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

const SORT_KEYS: Record<BoardSort, (entry: Entry) => number | string | null> = {
  score: ({ score }) => score,
  name: ({ name }) => name,
  cost: ({ cost }) => cost,
  date: ({ published_at }) => Date.parse(published_at),
  attempts: ({ attempts }) => attempts,
};

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function matchesSearch(text: string, search = ""): boolean {
  if (search === "") return true;
  const within = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => within.includes(word));
}

export function passesFilters(entrant: Entrant, query: BoardQuery): boolean {
  return (
    (query.submitted_by === undefined || entrant.submitted_by === query.submitted_by) &&
    (query.exposed !== "hide" || !entrant.exposed) &&
    (query.weights === undefined || entrant.open_weights === (query.weights === "open")) &&
    matchesSearch(`${entrant.name} ${entrant.organization}`, query.q)
  );
}

/** Those that ran the cell, best score first. */
export function entriesOf(entrants: Entrant[], cell: Cell): Entry[] {
  return entrants
    .flatMap((entrant) => {
      const standing = entrant.cells.find(({ protocol }) => protocol === cell.protocol);
      if (standing === undefined) return [];
      return { ...entrant, ...standing, gaps: gapsOfCell(entrant.gaps, cell) };
    })
    .sort((a, b) => b.score - a.score);
}

/** Ties keep their order, and an unknown value is last either way. */
export function sortEntries(entries: Entry[], { sort = "score", order }: BoardQuery): Entry[] {
  const sign = (order ?? FIRST_ORDER[sort]) === "asc" ? 1 : -1;
  return entries.toSorted((first, second) => {
    const [a, b] = [SORT_KEYS[sort](first), SORT_KEYS[sort](second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b));
  });
}
