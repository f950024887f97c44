import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { required } from "@/lib/core/required";
import type { SimRetriever } from "@/simulator/serve-retriever";
import { draw } from "./draw";
import type { Example } from "./example";
import { judgeAtoms } from "./judge-atoms";
import { readJudgeRequest } from "./read-judge-request";

const documentSchema = z.object({ id: z.string(), kind: z.enum(["text", "image"]), title: z.string() });
const questionSchema = z.object({
  id: z.string(),
  question: z.string(),
  atoms: z.array(z.string()),
  gold_evidence: z.array(z.string()),
});
const scriptSchema = z.object({ wrong: z.record(z.string(), z.string()) });

/** By the retriever ids of examples/models.json: the chance of finding a gold document of each kind. */
const FINDS = {
  "simulated-lantern": { text: 0.95, image: 0.88 },
  "simulated-compass": { text: 0.9, image: 0.5 },
};

async function readLines<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): Promise<z.output<Schema>[]> {
  return (await readFile(file, "utf8"))
    .trim()
    .split("\n")
    .map((line) => schema.parse(JSON.parse(line)));
}

async function readPack(packDir: string) {
  return {
    documents: await readLines(path.join(packDir, "corpus.jsonl"), documentSchema),
    questions: await readLines(path.join(packDir, "dev", "questions.jsonl"), questionSchema),
  };
}

/** Plays a retrieval benchmark from the simulation.json in its folder. */
export async function retrievalExample(packDir: string): Promise<Example> {
  const { documents, questions } = await readPack(packDir);
  const { wrong } = scriptSchema.parse(
    JSON.parse(await readFile(path.join(packDir, "simulation.json"), "utf8")),
  );
  return {
    answer({ model, messages }, { skill }) {
      const text = messages.at(-1)?.text ?? "";
      const question = questions.find(({ id }) => text.includes(`Subquestion ${id}:\n`));
      if (question === undefined) return null;
      const titles = [...text.matchAll(/^\[Document \d+\] (.*)$/gm)].map(([, title]) => title);
      const found = documents.filter(
        ({ id, title }) => question.gold_evidence.includes(id) && titles.includes(title),
      );
      const share = found.length / question.gold_evidence.length;
      const distraction = titles.length === found.length ? 0 : share === 1 ? 0.06 : 0.5;
      const chance = skill * 0.9 + 0.35 * share ** 2 - distraction;
      if (0.7 * draw(question.id) + 0.3 * draw(question.id, model) < chance) return question.atoms.join("; ");
      return [...question.atoms.slice(1), required(wrong[question.id], "wrong answer")].join("; ");
    },
    judge(request) {
      const asked = readJudgeRequest(request);
      return asked && questions.some(({ id }) => id === asked.subId) ? judgeAtoms(asked) : null;
    },
    transcribe: () => null,
  };
}

/** On another benchmark they fail, since any ranking that they gave would become a score. */
export async function exampleRetrievers(packDir: string): Promise<Record<string, SimRetriever>> {
  const { documents, questions } = await readPack(packDir);
  const retrievers = Object.entries(FINDS).map(([name, finds]): [string, SimRetriever] => [
    name,
    ({ query, benchmark }) => {
      const gold = questions.find(({ question }) => question === query)?.gold_evidence;
      if (gold === undefined && benchmark !== null) {
        return { status: 400, body: { error: { message: "A simulated retriever knows only the example." } } };
      }
      const scored = documents.map(({ id, kind }) => {
        const lift = !gold?.includes(id) ? 0 : draw(name, query, id, "found") < finds[kind] ? 1 : -1;
        return {
          id,
          score: lift === 1 ? 0.88 + 0.2 * draw(name, query, id) : draw(name, query, id) + lift * 0.4,
        };
      });
      return scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
    },
  ]);
  return Object.fromEntries(retrievers);
}
