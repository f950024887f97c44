import type { RequestListener } from "node:http";
import path from "node:path";
import { examplePlayers } from "./players/example-players";
import { exampleRetrievers } from "./players/retrieval-example";
import { simulatorListener } from "./simulator-listener";
import type { SimulatorOptions } from "./simulator-options";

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
