export type Leaf = string | number | boolean | null;

/** Every value of a JSON document, under its dotted path. */
export function flatten(value: unknown, path: string[] = []): [path: string, value: Leaf][] {
  if (value === null || typeof value !== "object") return [[path.join("."), value as Leaf]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));
}
