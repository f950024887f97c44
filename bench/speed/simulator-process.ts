/** The simulator in a process of its own. A model's name ends in its latency: `judge-250`. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Player } from "@/simulator/player";
import { startSimulator } from "@/simulator/start-simulator";
import { atomJudge, numberOf } from "@/test/support/retrieval-players";
import { scriptedJudge, scriptedModel } from "@/test/support/scripted";
import { ANSWER_LENGTH, filler } from "./standard-job";

const CHUNK_LENGTH = 64;
const half = scriptedModel(0.5);
const writing =
  (length: number): Player =>
  (request) =>
    filler(`${half(request)}\n`, length);
const after =
  (ms: number, player: Player): Player =>
  async (request) =>
    (await Promise.all([sleep(ms), player(request)]))[1];

const models: Record<string, Player> = {
  "atom-judge": atomJudge,
  "third-right": (request) => (numberOf(request) % 3 === 0 ? "north; south" : "north"),
  hanging: () => ({ fault: "hang" }),
  // A reasoning model's long stream, and a short answer.
  "chatty-0": (request) => ({ text: half(request) as string, reasoning: filler("", 20_000 * CHUNK_LENGTH) }),
};
for (const ms of [0, 250, 1000]) {
  models[`model-${ms}`] = after(ms, writing(ANSWER_LENGTH));
  models[`judge-${ms}`] = after(ms, scriptedJudge());
}
const simulator = await startSimulator({ models, chunkSize: CHUNK_LENGTH });
process.on("message", () => process.send(simulator.stats.calls)).on("disconnect", () => process.exit());
process.send(simulator.port);
