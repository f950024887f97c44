import { answerRubric } from "./answer-rubric";
import type { Example } from "./example";
import { judgeRubric } from "./judge-rubric";
import { readRubricScript } from "./rubric-script";

/** Plays a rubric benchmark from the simulation.json in its folder. */
export async function rubricExample(packDir: string): Promise<Example> {
  const script = await readRubricScript(packDir);
  return {
    answer: (request, traits) => answerRubric(script, request, traits),
    judge: (request) => judgeRubric(script, request),
    transcribe: (image) =>
      [...script.figures.values()].find(({ bytes }) => bytes.equals(image))?.transcription ?? null,
  };
}
