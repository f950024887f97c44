import fc from "fast-check";
import { expect, test } from "vitest";
import { partition, partSizes } from "./partition";

const poolOf = (counts: number[]) => counts.map((images, index) => ({ id: `P${index}`, images }));
const totals = (parts) =>
  Object.values(parts).map((items) => items.reduce((sum, item) => sum + item.images, 0));
const ids = (parts) => Object.values(parts).map((items) => items.map(({ id }) => id).sort());

test("191 problems divide as ChemArgus's do", () => {
  expect(partSizes(191)).toEqual({ dev: 48, test: 105, private: 38 });
});

test("images are balanced even where taking the largest first is not enough", () => {
  // 24 images: test's 11 problems must be its 8 with one and the 3 with none.
  const pool = poolOf([...Array(7).fill(2), ...Array(10).fill(1), 0, 0, 0]);
  expect(totals(partition(pool))).toEqual([8, 8, 8]);
});

test("every problem lands once, in the exact ratio, whatever the pool's order", () => {
  const counts = fc.array(fc.nat(30), { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(counts, (images) => {
      const pool = poolOf(images);
      const parts = partition(pool);
      expect(ids(parts).flat().sort()).toEqual(pool.map(({ id }) => id).sort());
      for (const [name, share] of Object.entries({ dev: 0.25, test: 0.55, private: 0.2 })) {
        expect(Math.abs(parts[name].length - share * pool.length)).toBeLessThan(1);
      }
      expect(ids(partition(pool.toReversed()))).toEqual(ids(parts));
    }),
    { seed: 1 },
  );
});
