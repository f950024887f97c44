/** The points that no other beats, where a lower `x` and a higher `y` are better, from left to right. */
export function frontier<Point extends { x: number; y: number }>(points: readonly Point[]): Point[] {
  const unbeaten: Point[] = [];
  for (const point of points.toSorted((a, b) => a.x - b.x || b.y - a.y)) {
    const last = unbeaten.at(-1);
    if (last === undefined || point.y > last.y || (point.x === last.x && point.y === last.y))
      unbeaten.push(point);
  }
  return unbeaten;
}
