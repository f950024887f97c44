import fc from "fast-check";
import { expect, test } from "vitest";
import { frontier } from "./frontier";

test("the frontier is exactly the points that no other beats", () => {
  const points = fc.array(fc.record({ x: fc.nat(6), y: fc.nat(6) }));
  fc.assert(
    fc.property(points, (all) => {
      const beaten = (a) => all.some((b) => b.x <= a.x && b.y >= a.y && (b.x < a.x || b.y > a.y));
      expect(frontier(all)).toEqual(all.filter((point) => !beaten(point)).sort((a, b) => a.x - b.x));
    }),
    { seed: 1 },
  );
});
