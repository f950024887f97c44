import { contentHash } from "./content-hash";
import { required } from "./required";

/** ChemArgus's shares of problems, in per cent (Guo et al. 2026). */
const SHARES = { dev: 25, test: 55, private: 20 } as const;
export type PartName = keyof typeof SHARES;
/** The splits of a release, in the order that reports list them. */
export const PART_NAMES: readonly PartName[] = ["dev", "test", "private"];

export interface Weighted {
  id: string;
  /** Its model-visible images. */
  images: number;
}

interface Part<Item> {
  name: PartName;
  size: number;
  items: Item[];
  images: number;
}

/** The largest-remainder method: no part is a whole problem away from its share. */
export function partSizes(count: number): Record<PartName, number> {
  const sizes = { dev: 0, test: 0, private: 0 };
  for (const name of PART_NAMES) sizes[name] = Math.floor((count * SHARES[name]) / 100);
  const spare = count - sizes.dev - sizes.test - sizes.private;
  const remainder = (name: PartName): number => (count * SHARES[name]) % 100;
  for (const name of PART_NAMES.toSorted((a, b) => remainder(b) - remainder(a)).slice(0, spare))
    sizes[name]++;
  return sizes;
}

/** Exchanges the pair of problems that most narrows the gap between two parts, if any does. */
function exchange<Item extends Weighted>(heavy: Part<Item>, light: Part<Item>): boolean {
  const oneOfEachCount = ({ items }: Part<Item>): Item[] => [
    ...new Map(items.map((item) => [item.images, item])).values(),
  ];
  const gap = heavy.images - light.images;
  const offered = oneOfEachCount(light);
  let best: { given: Item; taken: Item; gap: number } | undefined;
  for (const given of oneOfEachCount(heavy)) {
    for (const taken of offered) {
      const after = Math.abs(gap - 2 * (given.images - taken.images));
      if (after < (best?.gap ?? gap)) best = { given, taken, gap: after };
    }
  }
  if (best === undefined) return false;
  heavy.items[heavy.items.indexOf(best.given)] = best.taken;
  light.items[light.items.indexOf(best.taken)] = best.given;
  heavy.images -= best.given.images - best.taken.images;
  light.images += best.given.images - best.taken.images;
  return true;
}

/**
 * Divides problems 25/55/20 with about as many images in each part. It depends on ids and image counts alone, not
 * on the pool's order, which each part keeps.
 */
export function partition<Item extends Weighted>(pool: readonly Item[]): Record<PartName, Item[]> {
  const sizes = partSizes(pool.length);
  const parts: Part<Item>[] = PART_NAMES.map((name) => ({ name, size: sizes[name], items: [], images: 0 }));

  // Ties go by a hash: in the order of their ids, whole exams would land in one part.
  const largestFirst = pool
    .map((item) => ({ item, tie: contentHash(item.id) }))
    .sort((a, b) => b.item.images - a.item.images || (a.tie < b.tie ? -1 : 1));
  for (const { item } of largestFirst) {
    const open = parts.filter(({ items, size }) => items.length < size);
    const lightest = required(open.sort((a, b) => a.images - b.images)[0], "part with room");
    lightest.items.push(item);
    lightest.images += item.images;
  }

  // The small parts fill early and leave test the rest. Each exchange lowers the sum of squared totals, so this ends.
  while (parts.some((heavy) => parts.some((light) => heavy.images > light.images && exchange(heavy, light))));

  const home = new Map(parts.flatMap(({ name, items }) => items.map((item) => [item, name] as const)));
  const of = (name: PartName): Item[] => pool.filter((item) => home.get(item) === name);
  return { dev: of("dev"), test: of("test"), private: of("private") };
}
