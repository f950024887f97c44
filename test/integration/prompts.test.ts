import { beforeAll, describe, expect, test } from "vitest";
import { openArena } from "@/test/support/arena";
import { jsonl, png } from "@/test/support/pack-files";
import { askedIds, GOLD_OPENING, scriptedModel, TRANSCRIPTION } from "@/test/support/scripted";

const arena = openArena();

/** Text that a template engine, a replace pattern or a Unicode normaliser would change. */
const AWKWARD = "{{name}} ${x} $& $1 <b>&amp;</b> \\ce{H2O}\t e\u0301 \u212b  𝛼\n\n  indented";

const sub = (number: number, rubric: string[], text_images = []) => ({
  sub_id: `A-${number}`,
  text_open: `Question ${number}: ${AWKWARD} ?`,
  text_images,
  full_mark: 4,
  rubric,
  rubric_images: [{ file: "key.png", description: `KEY-FIGURE-${number}` }],
});
const ROW = {
  problem_id: "A",
  header: `Header: ${AWKWARD} .`,
  header_images: [],
  subquestions: [
    sub(1, ["X is KEY-1A (2 points)", "Y is KEY-1B (1 point)", "Z is KEY-1C $& {{z}} (1 point)"]),
    sub(2, ["KEY-2 (4 points)"], [{ file: "shown.png", description: "DESCRIPTION of a flask" }]),
    sub(3, ["KEY-3 (4 points)"]),
  ],
};
const PROTOCOLS = ["full_problem", "sequential_carry", "oracle_scaffolded"];

const textOf = (request) => [request.system, ...request.messages.map(({ text }) => text)].join("\n");
const imagesOf = (request) => request.messages.flatMap(({ images }) => images);

let benchmark, shown, keyImage;
const sent = {};

async function run(modes, protocols, player = scriptedModel()) {
  const model = await arena.endpoint(player);
  const done = await arena.site.maintainer.waitFor(await benchmark.submit(model, { modes, protocols }));
  return { ...done, requests: model.requests() };
}

beforeAll(async () => {
  [shown, keyImage] = [await png("blue"), await png("red")];
  const files = {
    "dataset.jsonl": jsonl([ROW]),
    "tasks/A/images/shown.png": shown,
    "tasks/A/images/key.png": keyImage,
  };
  benchmark = await arena.benchmark({ files });
  for (const mode of ["multimodal", "text", "text_reader", "no_figures"]) {
    sent[mode] = (await run([mode], PROTOCOLS)).requests;
  }
});

describe("each mode shows a figure in its own way alone", () => {
  test.each([
    ["multimodal", { image: true, description: false, transcription: false }],
    ["text", { image: false, description: true, transcription: false }],
    ["text_reader", { image: false, description: false, transcription: true }],
    ["no_figures", { image: false, description: false, transcription: false }],
  ])("%s", (mode, expected) => {
    expect(sent[mode]).toHaveLength(6);
    for (const request of sent[mode]) {
      const reached = textOf(request).includes("Question 2:");
      expect(imagesOf(request)).toEqual(reached && expected.image ? [shown] : []);
      expect(textOf(request).includes("DESCRIPTION")).toBe(reached && expected.description);
      expect(textOf(request).includes(TRANSCRIPTION)).toBe(reached && expected.transcription);
    }
  });
});

test("no part of the answer key is sent outside oracle turns", async () => {
  const { requests } = await run(["multimodal", "text", "text_reader"], PROTOCOLS.slice(0, 2));
  expect(requests).toHaveLength(3 + 1 + 2 * 3);
  for (const request of requests) expect(JSON.stringify(request.body)).not.toContain("KEY");
});

test("an oracle turn opens with every line of the previous result, and no marks or later result", () => {
  const [second, third] = sent.text.filter((request) => textOf(request).includes("KEY"));
  expect(second.messages.at(-1).text).toContain(
    `${GOLD_OPENING}\nX is KEY-1A\nY is KEY-1B\nZ is KEY-1C $& {{z}}\n\nSubquestion A-2:`,
  );
  expect(textOf(second)).not.toContain("KEY-2");
  expect(third.messages.at(-1).text.startsWith(`${GOLD_OPENING}\nKEY-2\n\nSubquestion A-3:`)).toBe(true);
  for (const request of Object.values(sent).flat())
    expect(textOf(request)).not.toMatch(/KEY-3|KEY-FIG|point/);
});

test("the model's own earlier answers are carried, and its reasoning is not", async () => {
  let calls = 0;
  const player = () => ({ text: `Reply ${++calls}`, reasoning: "THOUGHT", quirk: "closing_tag_only" });
  const before = benchmark.judge.requests().length;
  const { requests } = await run(["text"], ["oracle_scaffolded"], player);
  const carried = requests.map(({ messages }) =>
    messages.filter(({ role }) => role === "assistant").map(({ text }) => text),
  );
  expect(carried).toEqual([[], ["Reply 1"], ["Reply 1", "Reply 2"]]);
  const judged = benchmark.judge.requests().slice(before).map(textOf);
  expect(judged.join()).not.toContain("THOUGHT");
  expect(judged.find((text) => text.includes("Subquestion: A-3"))).toMatch(/Reply 1[^]*Reply 2[^]*Reply 3/);
});

test("benchmark text reaches the model and the judge unaltered", () => {
  for (const request of Object.values(sent).flat()) {
    expect(request.messages[0].text.startsWith(ROW.header)).toBe(true);
    for (const id of askedIds(request)) {
      const { text_open } = ROW.subquestions.find(({ sub_id }) => sub_id === id);
      expect(request.messages.at(-1).text).toContain(`Subquestion ${id}:\n${text_open}`);
    }
  }
  const judged = benchmark.judge.requests().filter((request) => textOf(request).includes("Subquestion: A-1"));
  expect(judged.length).toBeGreaterThan(0);
  for (const request of judged) {
    for (const line of [ROW.header, ...ROW.subquestions[0].rubric]) expect(textOf(request)).toContain(line);
    expect(imagesOf(request)).toEqual([keyImage]);
    expect(textOf(request)).not.toMatch(/model-\d|multimodal|oracle|sequential/);
  }
});

test("the reader reads a figure once for all runs, and sees no description or answer key", async () => {
  await run(["text_reader"], ["full_problem"]);
  const [request, ...more] = benchmark.reader.requests();
  expect(more).toEqual([]);
  expect(imagesOf(request)).toEqual([shown]);
  expect(textOf(request)).toContain(ROW.subquestions[1].text_open);
  expect(textOf(request)).not.toMatch(/DESCRIPTION|KEY/);
});

test("identical requests are sent once, and their answer is graded once", async () => {
  const before = benchmark.judge.requests().length;
  const { requests, progress } = await run(["multimodal", "text", "text_reader"], PROTOCOLS);
  // Three whole problems, one shared first turn, and two later turns in each of six conversations.
  expect(requests).toHaveLength(3 + 1 + 12);
  expect(new Set(requests.map(({ body }) => JSON.stringify(body))).size).toBe(16);
  expect(benchmark.judge.requests().length - before).toBe(9 + 1 + 12);
  expect(progress).toMatchObject({ done: 27, total: 27 });
});
