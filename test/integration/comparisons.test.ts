import { beforeAll, expect, test } from "vitest";
import { pairedDifference } from "@/lib/core/statistics/paired-difference";
import { pairScores, readDifference } from "@/lib/operations/comparisons/pairings";
import { until } from "@/test/support/api-client";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { compared } from "@/test/support/compared";
import { scriptedModel } from "@/test/support/scripted";

const arena = openArena({ workers: 0 });
const PROBLEMS = 7;
/** Each model's points on the problems, of one mark each. */
const POINTS = {
  strong: [1, 1, 1, 0.9, 1, 1, 0.7],
  twin: [1, 1, 1, 0.9, 1, 1, 0.7],
  weak: [0, 0.1, 0, 0, 1, 0, 0.3],
  unpublished: [1, 0, 1, 0, 1, 0, 1],
};
const runs = {};
let benchmark, sample;

const db = () => arena.site.site.db;
const compare = (a, b) => arena.site.maintainer.get(`/compare?a=${runs[a]}&b=${runs[b]}`);
const expectDifference = ({ difference, ci }, a, b) => {
  const expected = pairedDifference({ ...sample, a, b });
  expect([difference, ...ci]).toEqual(
    [expected.difference, ...expected.ci].map((figure) => expect.closeTo(figure, 9)),
  );
};

async function withWorker(work) {
  const worker = await arena.site.addWorker();
  await work().finally(() => worker.stop());
}

beforeAll(async () => {
  const rows = stepwiseRows(PROBLEMS, 1);
  for (const { subquestions } of rows) subquestions[0].tags = ["acids"];
  benchmark = await arena.benchmark({ rows });
  const { maintainer } = arena.site;
  await withWorker(async () => {
    for (const [name, points] of Object.entries(POINTS)) {
      const model = await arena.endpoint(scriptedModel(({ subId }) => points[Number(subId[1]) - 1]));
      runs[name] = await benchmark.submit(model);
      await maintainer.waitFor(runs[name]);
      if (name !== "unpublished") await maintainer.post(`/runs/${runs[name]}/publish`);
    }
    await until(async () => (await db().pairing.count()) === 2);
  });
  sample = { marks: Array(PROBLEMS).fill(1), seed: (await db().scoring.findFirstOrThrow()).seed };
});

test("entries are paired before anyone asks, and with no worker a request computes nothing", async () => {
  const [forward, backward, level, missing, file] = await Promise.all([
    compare("strong", "weak"),
    compare("weak", "twin"),
    compare("strong", "twin"),
    arena.site.maintainer.send("GET", `/compare?a=${runs.strong}&b=${runs.unpublished}`),
    arena.site.maintainer.send("GET", `/compare?a=${runs.strong}&b=${runs.weak}&format=csv`),
  ]);
  expect(forward).toMatchObject({ difference: expect.closeTo(520 / 7), significant: true, by_tag: null });
  expectDifference(forward, POINTS.strong, POINTS.weak);
  expectDifference(backward, POINTS.weak, POINTS.strong);
  expect(level).toMatchObject({ difference: 0, ci: [0, 0], significant: false });
  expect([missing.status, file.status]).toEqual([503, 503]);
});

test("a worker adds topics and unpublished runs when asked, and follows a change of tags", () =>
  withWorker(async () => {
    const first = await compared(arena.site.maintainer, runs.unpublished, runs.weak);
    expectDifference(first, POINTS.unpublished, POINTS.weak);
    expect(first.by_tag).toMatchObject([{ tag: "acids", problems: 7, difference: expect.closeTo(260 / 7) }]);

    await arena.site.maintainer.patch(`/benchmarks/${benchmark.slug}/splits/main/tags`, {
      tags: { "P1-1": ["gases"] },
    });
    expect((await compared(arena.site.maintainer, runs.unpublished, runs.weak)).by_tag).toMatchObject([
      { tag: "acids", problems: 6, difference: expect.closeTo(160 / 6) },
      { tag: "gases", problems: 1, difference: 100, ci: null },
    ]);
  }));

test("only the latest comparisons by topic are kept", () =>
  withWorker(async () => {
    const old = { boardId: "old", protocol: "", aRunId: "", basis: "", topics: [] };
    await db().topicComparison.createMany({
      data: Array.from({ length: 2000 }, (_, at) => ({ ...old, bRunId: `${at}`, madeAt: new Date(at) })),
    });
    await compared(arena.site.maintainer, runs.twin, runs.unpublished);
    await expect.poll(() => db().topicComparison.count(), { timeout: 60_000 }).toBe(2000);
    expect(await db().topicComparison.count({ where: { bRunId: "0" } })).toBe(0);
  }));

test("scores that several workers pair at once all have a difference from one another", async () => {
  const scores = [];
  for (const n of [1, 2, 3, 3, 4]) {
    // Sixths and sevenths, as weighted problems give.
    const byProblem = Array.from({ length: PROBLEMS }, (_, at) => 1 / (n + at));
    scores.push(
      ...(await db().cellScore.updateManyAndReturn({
        where: { runId: runs.unpublished },
        data: { byProblem },
      })),
    );
  }
  await Promise.all(scores.map((each) => pairScores(db(), each)));
  for (const a of scores) {
    for (const b of scores) expectDifference(await readDifference(db(), a, b), a.byProblem, b.byProblem);
  }
});
