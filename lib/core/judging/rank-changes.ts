/** A run's score in one cell, before and after a regrade. `before` is null for a run that was graded anew from the start. */
export interface Rescored {
  before: number | null;
  after: number;
}

/** Places by score, where equal scores share the better place. Best after the regrade first. */
export function rankChanges<T extends Rescored>(
  entries: T[],
): (T & { place_before: number | null; place_after: number })[] {
  const placeOf = (score: number, side: keyof Rescored): number =>
    1 + entries.filter((other) => (other[side] ?? -1) > score).length;
  return entries
    .map((entry) => ({
      ...entry,
      place_before: entry.before === null ? null : placeOf(entry.before, "before"),
      place_after: placeOf(entry.after, "after"),
    }))
    .sort((a, b) => b.after - a.after);
}
