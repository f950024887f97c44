const UNITS_PER_MARK = 1e9;

/** Sums in whole billionths, so that 0.1 + 0.2 is 0.3. */
export function sumMarks(marks: Iterable<number>): number {
  let units = 0;
  for (const mark of marks) units += Math.round(mark * UNITS_PER_MARK);
  return units / UNITS_PER_MARK;
}
