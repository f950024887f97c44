import type { RequestListener } from "node:http";
import { examplePlayers } from "./players/example-players";
import { simulatorListener } from "./start-simulator";

export { examplePlayers };

/** Serves the models, judge and reader of `examplesDir`/models.json. */
export async function exampleSimulator(examplesDir: string): Promise<RequestListener> {
  return simulatorListener({ models: await examplePlayers(examplesDir) });
}
