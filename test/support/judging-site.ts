import { afterAll, beforeAll } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { startSimulator } from "@/simulator/start-simulator";
import { until } from "./api-client";
import { jsonl, packWriters } from "./pack-files";
import { register } from "./scripted";
import { startTestSite } from "./site";

/** Two subquestions of 2 and 4 marks. */
export const plainProblem = (id: string, first = "It cools (2 points)") => ({
  problem_id: id,
  header: `Salt ${id} dissolves.`,
  subquestions: [
    { sub_id: `${id}-1`, text_open: "Does the water warm or cool?", full_mark: 2, rubric: [first] },
    {
      sub_id: `${id}-2`,
      text_open: "Why?",
      full_mark: 4,
      rubric: [`The lattice of ${id} takes heat (4 points)`],
    },
  ],
});

/** One site and one simulator for a file, and benchmarks of its tests' own on them. */
export function judgingSite(players) {
  const { file } = packWriters();
  const world = {} as Awaited<ReturnType<typeof startTestSite>> & { calls: Record<string, number> };
  let simulator;
  beforeAll(async () => {
    const calls = {};
    const counting = Object.entries(players).map(([model, play]: [string, (request) => unknown]) => [
      model,
      (request) => ((calls[model] = (calls[model] ?? 0) + 1), play(request)),
    ]);
    simulator = await startSimulator({ models: Object.fromEntries(counting) });
    Object.assign(world, await startTestSite({ workers: 0 }), { calls });
    worker.current = await world.addWorker();
  });
  afterAll(async () => {
    await world.close();
    await simulator.close();
  });

  const worker = { current: null };
  const endpoints = new Map<string, string>();
  async function endpoint(model: string) {
    if (!endpoints.has(model)) endpoints.set(model, await register(world.maintainer, simulator, model));
    return endpoints.get(model);
  }

  function benchmark(slug: string, visibility = "public") {
    const path = `/benchmarks/${slug}`;
    const submit = async (model: string, protocols = ["full_problem"]) => {
      const request = {
        benchmark: slug,
        split: "main",
        endpoint: await endpoint(model),
        modes: ["text"],
        protocols,
      };
      return (await world.maintainer.post("/runs", request)).id;
    };
    return {
      path,
      submit,
      import: (rows) => importPack(world.operator, file(jsonl(rows)), { benchmark: slug, visibility }),
      async judgeWith(...models: string[]) {
        const judges = [];
        for (const model of models) judges.push(await endpoint(model));
        await world.maintainer.put(`${path}/grading`, { judges });
      },
      async publish(model: string, protocols?: string[]) {
        const id = await submit(model, protocols);
        await world.maintainer.waitFor(id);
        await world.maintainer.post(`/runs/${id}/publish`);
        return id;
      },
      board: async (query = "") => (await world.visitor.get(`${path}/leaderboard${query}`)).entries,
    };
  }

  const batchAt = (id: string, status: string) =>
    until(async () => {
      const batch = await world.maintainer.get(`/batches/${id}`);
      return batch.status === status && batch;
    }, 100);
  return { world, worker, benchmark, batchAt };
}
