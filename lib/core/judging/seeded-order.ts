import { contentHash } from "@/lib/core/content-hash";

/** A shuffle that the seed alone decides. */
export function seededOrder<T>(items: readonly T[], seed: string, nameOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, lot: contentHash([seed, nameOf(item)]) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ item }) => item);
}
