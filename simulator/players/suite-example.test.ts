import path from "node:path";
import { expect, test } from "vitest";
import { markKeyed } from "@/lib/core/keyed/mark-keyed";
import { withPack } from "@/lib/packs/with-pack";
import { EXAMPLES_DIR } from "@/test/support/example-pack";
import { readRubricScript } from "./rubric-script";

test("the example suite imports cleanly, and its script agrees with its keys", async () => {
  const folder = path.join(EXAMPLES_DIR, "olympiad");
  const { warnings, splits } = await withPack(folder, {}, async (pack) => pack);
  const { points } = await readRubricScript(folder);
  const [{ problems, keys, frame }] = splits;
  expect(warnings).toEqual([]);
  expect(frame.contests.map(({ marks }) => marks)).toEqual([15, 20, 7]);

  for (const { id: subId, fullMark, figures } of problems.flatMap(({ subquestions }) => subquestions)) {
    const { keyed, maxima } = keys.get(subId);
    expect(figures.map(({ image }) => image)).not.toContain(null);
    expect(points.get(subId).map(({ marks }) => marks)).toEqual(maxima ?? [fullMark]);
    if (!keyed) continue;
    const [{ right, wrong }] = points.get(subId);
    const score = (reply) =>
      markKeyed({ reply, subId, covered: [subId], key: keyed, fullMark }).verdict.score;
    expect(score(right)).toBe(fullMark);
    expect(score(wrong)).toBeLessThan(fullMark);
  }
});
