import type { Interval } from "@/lib/core/statistics/interval";

/** One decimal, with a true minus sign, and none on a value that rounds to zero. */
export function formatScore(score: number): string {
  const digits = Math.abs(score).toFixed(1);
  return score < 0 && digits !== "0.0" ? `−${digits}` : digits;
}

export function formatSigned(difference: number): string {
  const shown = formatScore(difference);
  return difference > 0 && shown !== "0.0" ? `+${shown}` : shown;
}

export function formatInterval(ci: Interval | null, format = formatScore): string {
  return ci === null ? "no interval" : `${format(ci[0])} to ${format(ci[1])}`;
}

/** Marks as an examiner writes them: 2, 2.5, 0.125. */
export function formatMarks(marks: number): string {
  return String(Number(marks.toFixed(3))).replace("-", "−");
}

export function tagLabel({ tag, name }: { tag: string; name: string | null }): string {
  return name === null ? tag : `${tag} ${name}`;
}
