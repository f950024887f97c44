import { formatPoints, formatInterval as formatRange } from "@/lib/core/format-figures";
import type { Interval } from "@/lib/core/statistics/interval";

export function formatSigned(difference: number): string {
  const shown = formatPoints(difference);
  return difference > 0 && shown !== "0.0" ? `+${shown}` : shown;
}

export function formatInterval(ci: Interval | null, format?: (value: number) => string): string {
  if (ci === null) return "no interval";
  return format ? `${format(ci[0])} to ${format(ci[1])}` : formatRange(ci);
}

/** Marks as an examiner writes them: 2, 2.5, 0.125. */
export function formatMarks(marks: number): string {
  return String(Number(marks.toFixed(3))).replace("-", "−");
}

export function countedMarks(marks: number): string {
  return `${formatMarks(marks)} ${marks === 1 ? "mark" : "marks"}`;
}
