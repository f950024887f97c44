import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crossCells } from "@/lib/core/cell";
import { planRun } from "@/lib/core/engine/plan";
import { turnPrompt } from "@/lib/core/engine/turn-prompt";
import { verdictFlags } from "@/lib/core/judging/flags";
import { judgePrompt } from "@/lib/core/judging/judge-prompt";
import { readVerdict } from "@/lib/core/judging/read-verdict";
import { rubric } from "@/lib/core/kinds/rubric";
import { readerPrompt } from "@/lib/core/modes/reader-prompt";
import { oracleResult } from "@/lib/core/oracle-result";
import type { Problem } from "@/lib/core/problem";
import type { Prompt } from "@/lib/core/prompt";
import type { SimAnswer, SimRequest } from "@/simulator/player";
import { CHEMISTRY_DIR, EXAMPLES_DIR, exampleSplit } from "@/test/support/example-pack";
import { examplePlayers } from "./example-players";
import { readRoster } from "./roster";
import { readRubricScript, type ScoringPoint } from "./rubric-script";

const players = await examplePlayers(EXAMPLES_DIR);
const roster = await readRoster(EXAMPLES_DIR);
const script = await readRubricScript(CHEMISTRY_DIR);
const splits = { dev: exampleSplit("dev"), test: exampleSplit("test") };
const problems = [...splits.dev.problems, ...splits.test.problems];
const keys = new Map([...splits.dev.keys, ...splits.test.keys].map((key) => [key.subId, key]));
const parts = problems.flatMap((problem) =>
  problem.subquestions.map((part, index) => ({ ...part, problem, index })),
);
const token = "9f3c1e7a5b2d4c68";

async function ask(model: string, prompt: Prompt) {
  const messages = prompt.messages.map(({ role, parts }) => ({
    role,
    text: parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n"),
    images: parts.flatMap((part) => (part.type === "image" ? [readFileSync(part.hash)] : [])),
  }));
  const reply = await players[model]!({ model, system: prompt.system, messages } as SimRequest);
  return (typeof reply === "string" ? { text: reply } : reply) as SimAnswer;
}

function promptFor(problem: Problem, index: number, answer: string, earlierAnswers: string[] = []) {
  const key = keys.get(problem.subquestions[index]!.id)!;
  return judgePrompt({ problem, index, key, earlierAnswers, answer, token, vision: false, complaint: null });
}

async function grade(problem: Problem, index: number, answer: string, earlierAnswers: string[] = []) {
  const { id, fullMark } = problem.subquestions[index]!;
  const reply = await ask(roster.judge.model, promptFor(problem, index, answer, earlierAnswers));
  const reading = readVerdict(reply.text, { token, fullMark, rubricLines: keys.get(id)!.rubric.length });
  if (!reading.ok) throw new Error(`${id}: ${reading.complaint}`);
  expect(verdictFlags(reading.verdict, answer).filter((flag) => flag !== "low_confidence")).toEqual([]);
  return reading.verdict;
}

function written(id: string, choose: (point: ScoringPoint) => string) {
  return script.points.get(id)!.map(choose).join("\n");
}

async function run(model: string, split: Problem[], vision = true) {
  const oracle = new Map([...keys].map(([id, key]) => [id, oracleResult(key).text!]));
  const cells = crossCells(
    rubric.modes.filter((mode) => vision || mode !== "multimodal"),
    rubric.protocols,
  );
  const plan = planRun({ kind: rubric, problems: split, cells, oracle, guarded: false });
  const [readings, answers] = [new Map<string, SimAnswer>(), new Map<string, SimAnswer>()];
  for (const [key, reading] of plan.readings)
    readings.set(key, await ask(roster.reader.model, readerPrompt(reading)));
  for (const [key, turn] of plan.turns)
    answers.set(key, await ask(model, turnPrompt(turn, { answers, readings })));
  const marks: Record<string, number> = {};
  for (const { mode, protocol, subId, turnKey } of plan.items) {
    const { problem, index } = parts.find(({ id }) => id === subId)!;
    const { score } = await grade(problem, index, answers.get(turnKey)!.text);
    for (const name of [mode, protocol]) marks[name] = (marks[name] ?? 0) + score;
  }
  return { marks, answers: [...answers.values()] };
}

describe("the simulated judge", () => {
  test("gives full marks for right answers and accepted alternatives", async () => {
    for (const { id, problem, index, fullMark } of parts) {
      for (const answer of [written(id, (p) => p.right), written(id, (p) => p.alternative ?? p.right)]) {
        expect(await grade(problem, index, answer), id).toMatchObject({ score: fullMark, error_types: [] });
      }
    }
  });

  test("gives nothing for wrong answers, even beside right answers to the other parts", async () => {
    for (const { id, problem, index } of parts) {
      const others = problem.subquestions
        .filter((part) => part.id !== id)
        .map((part) => written(part.id, (p) => p.right));
      const verdict = await grade(problem, index, [...others, written(id, (p) => p.wrong)].join("\n"));
      expect(verdict.score, id).toBe(0);
      expect(verdict.error_types, id).toContain(script.points.get(id)![0]!.error_type);
    }
  });

  test("reads only the answer to be marked", async () => {
    const right = written("Example-01-T1-2", (p) => p.right);
    const verdict = await grade(problems[0]!, 1, "I do not know.", [right]);
    expect(verdict).toMatchObject({ score: 0, error_types: ["incomplete"] });
  });

  test("deducts half a mark for a missing unit", async () => {
    const verdict = await grade(problems[5]!, 2, "The activation energy is about 103.");
    expect(verdict.rubric_points.map(({ awarded }) => awarded)).toEqual([3, -0.5]);
    expect(verdict).toMatchObject({ score: 2.5, error_types: ["units"] });
  });

  test("fails on another benchmark rather than giving a score", async () => {
    const text = `Subquestion: Other-1\nVerdict token: ${token}\n\nBEGIN ANSWER ${token}\n42\nEND ANSWER ${token}`;
    const prompt: Prompt = { system: null, messages: [{ role: "user", parts: [{ type: "text", text }] }] };
    expect(await ask(roster.judge.model, prompt)).toMatchObject({ fault: "http", status: 400 });
  });
});

describe("the simulated models", () => {
  test.each(["dev", "test"] as const)("show every gap, and a spread of skill, on %s", async (split) => {
    const runs = [];
    for (const { model, vision } of roster.models)
      runs.push((await run(model, splits[split].problems, vision)).marks);
    for (const [higher, lower] of [
      ["sequential_carry", "full_problem"],
      ["oracle_scaffolded", "sequential_carry"],
      ["text", "multimodal"],
      ["text", "text_reader"],
      ["text_reader", "no_figures"],
    ] as const) {
      const positive = runs.filter((marks) => marks[higher]! > marks[lower]!);
      expect(positive.length, `${higher} over ${lower}`).toBeGreaterThanOrEqual(4);
    }
    expect(runs[0]!.text).toBeGreaterThan(1.5 * runs.at(-1)!.text!);
  });

  test("repeat themselves, and one sometimes refuses or is cut off", async () => {
    const { answers } = await run("simulated-flint", splits.dev.problems);
    expect(new Set(answers.map(({ finish }) => finish))).toEqual(new Set([undefined, "refusal", "length"]));
    expect((await run("simulated-flint", splits.dev.problems)).answers).toEqual(answers);
  });

  test("reject an image when they have no vision", async () => {
    const hash = problems[0]!.figures[0]!.image!;
    const prompt: Prompt = { system: null, messages: [{ role: "user", parts: [{ type: "image", hash }] }] };
    expect(await ask("simulated-basalt", prompt)).toMatchObject({ fault: "http", status: 400 });
  });
});

test("the simulated reader knows a figure by its bytes, and loses its stereochemistry", async () => {
  const { file, image } = problems[1]!.figures[0]!;
  const { text } = await ask(
    roster.reader.model,
    readerPrompt({ type: "reading", file, hash: image!, question: "" }),
  );
  expect(text).toContain("'CCCCCCC(C)O'");
});
