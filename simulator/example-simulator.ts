import type { RequestListener } from "node:http";
import path from "node:path";
import { examplePlayers } from "./players/example-players";
import { exampleRetrievers } from "./players/retrieval-example";
import { simulatorListener, type SimulatorOptions } from "./start-simulator";

export { examplePlayers };

export async function exampleRoster(examplesDir: string): Promise<SimulatorOptions> {
  return {
    models: await examplePlayers(examplesDir),
    retrievers: await exampleRetrievers(path.join(examplesDir, "atlas")),
  };
}

/** Serves the models, retrievers, judge and reader of `examplesDir`/models.json. */
export async function exampleSimulator(examplesDir: string): Promise<RequestListener> {
  return simulatorListener(await exampleRoster(examplesDir));
}
