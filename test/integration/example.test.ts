import { afterAll, beforeAll, expect, test } from "vitest";
import { installExample } from "@/lib/operations/examples/install-example";
import { exampleRoster } from "@/simulator/example-simulator";
import { startSimulator } from "@/simulator/start-simulator";
import { until } from "@/test/support/api-client";
import { EXAMPLES_DIR } from "@/test/support/example-pack";
import { startTestSite } from "@/test/support/site";

let simulator, site;
beforeAll(async () => {
  simulator = await startSimulator(await exampleRoster(EXAMPLES_DIR));
  site = await startTestSite({ workers: 0, simulatorPort: async () => Number(simulator.host.split(":")[1]) });
});
afterAll(async () => {
  await site.close();
  await simulator.close();
});

test(
  "the example fills a ranked board through the real pipeline, all labelled simulated",
  { timeout: 300_000 },
  async () => {
    await installExample(site.maintainer.ctx);
    await installExample(site.maintainer.ctx);
    const { runs } = await site.maintainer.get("/runs");
    expect(runs.filter((run) => run.benchmark === "example-chemistry")).toHaveLength(12);
    // The test split has all six models, so one is enough on dev.
    const spared = runs
      .filter(({ benchmark, split }) => benchmark === "example-chemistry" && split === "dev")
      .slice(1);
    for (const { id } of spared) await site.maintainer.post(`/runs/${id}/cancel`);
    await site.addWorker();
    for (const { id } of runs.filter((run) => !spared.includes(run))) {
      expect(await site.maintainer.waitFor(id)).toMatchObject({
        review: "published",
        simulated: true,
        exposed: false,
        retries: 0,
      });
    }

    const board = await until(async () => {
      const read = await site.visitor.get("/benchmarks/example-chemistry/leaderboard?mode=text");
      return read.entries[0].rank[1] < 6 && read;
    });
    expect(board.split).toBe("test");
    expect(board.entries.map((entry) => entry.simulated)).toEqual(Array(6).fill(true));
    expect(board.entries[0].score).toBeGreaterThan(board.entries[5].score + 20);

    const [judge] = (await site.visitor.get("/benchmarks/example-chemistry/judge")).panels;
    const failing = judge.controls[0].rates.filter(({ passed, answers }) => passed < answers);
    expect(failing.map(({ control }) => control)).toEqual(["demand"]);
    const { concerns } = await site.maintainer.get("/adjudication?benchmark=example-chemistry");
    expect(concerns.map(({ concern }) => concern)).toEqual(["low_confidence", "structure_conflict"]);

    const suite = await site.visitor.get(
      "/benchmarks/example-olympiad/leaderboard?mode=text&protocol=sequential_carry",
    );
    expect(suite.entries).toHaveLength(6);
    const olympians = await Promise.all(suite.entries.map(({ run }) => site.visitor.get(`/runs/${run}`)));
    const medals = olympians.flatMap(({ cells }) => cells[0].contests.map(({ medal }) => medal));
    expect(new Set(medals)).toEqual(new Set(["gold", "silver", "bronze", null]));
    expect(olympians.filter(({ probe }) => probe.recalls > 0).map(({ name }) => name)).toEqual([
      "Simulated Slate",
    ]);

    const atlas = await site.visitor.get("/benchmarks/example-atlas/leaderboard?mode=retrieved");
    const systems = await Promise.all(atlas.entries.map(({ run }) => site.visitor.get(`/runs/${run}`)));
    const gains = systems.map(({ gaps }) => gaps.find(({ name }) => name === "retrieval_gain").value);
    expect(gains).toHaveLength(4);
    expect(Math.max(...gains)).toBeGreaterThan(0);
    expect(Math.min(...gains)).toBeLessThan(0);
  },
);
