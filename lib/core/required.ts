/** For a value that an invariant guarantees. Its absence is a bug, and must never become a default. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
