/** Contests are marked in twentieths and quarters, which one decimal would round across a medal line. */
export function formatContestPoints(points: number): string {
  return points.toFixed(2);
}

export function formatLine(points: number): string {
  return String(Number(points.toFixed(2)));
}
