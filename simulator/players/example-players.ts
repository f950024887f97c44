import path from "node:path";
import { required } from "@/lib/core/required";
import type { Player, SimFault } from "@/simulator/player";
import type { Example } from "./example";
import { readJudgeRequest } from "./read-judge-request";
import { retrievalExample } from "./retrieval-example";
import { readRoster } from "./roster";
import { rubricExample } from "./rubric-example";
import { suiteExample } from "./suite-example";
import { TRAITS } from "./traits";

/** By folder under examples/. */
const EXAMPLES: Record<string, (packDir: string) => Promise<Example>> = {
  atlas: retrievalExample,
  chemistry: rubricExample,
  olympiad: suiteExample,
};

const OFF_SCRIPT = "I am simulated, and know only the example benchmarks.";

function badRequest(message: string): SimFault {
  return {
    fault: "http",
    status: 400,
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ error: { type: "invalid_request_error", message } }),
  };
}

/** The models, judge and reader of models.json, by model id. */
export async function examplePlayers(examplesDir: string): Promise<Record<string, Player>> {
  const roster = await readRoster(examplesDir);
  const examples = await Promise.all(
    Object.entries(EXAMPLES).map(([folder, load]) => load(path.join(examplesDir, folder))),
  );
  const first = <T>(play: (example: Example) => T | null): T | undefined =>
    examples.map(play).find((reply): reply is T => reply !== null);

  const players: Record<string, Player> = {};
  for (const { model, vision } of roster.models) {
    const traits = required(TRAITS[model], `traits of ${model}`);
    players[model] = (request) =>
      !vision && request.messages.some(({ images }) => images.length > 0)
        ? badRequest("This model does not support image input.")
        : (first((example) => example.answer(request, traits)) ?? OFF_SCRIPT);
  }

  // On another benchmark it fails, since any verdict that it gave would become a score.
  players[roster.judge.model] = (request) =>
    readJudgeRequest(request) === null
      ? OFF_SCRIPT
      : (first((example) => example.judge(request)) ??
        badRequest("The simulated judge can mark only the example benchmarks."));

  players[roster.reader.model] = ({ messages }) => {
    const image = messages.at(-1)?.images[0];
    return (image && first((example) => example.transcribe(image))) ?? OFF_SCRIPT;
  };
  return players;
}
