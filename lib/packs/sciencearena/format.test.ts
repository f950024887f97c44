import path from "node:path";
import { expect, test } from "vitest";
import { withPack } from "@/lib/packs/with-pack";
import { jsonl, packWriters, png } from "@/test/support/pack-files";
import { itemRow, keyedRow, suiteFiles } from "@/test/support/suite-files";

const { folder, file, zip } = packWriters();
const read = (location, options = {}) =>
  withPack(location, options, async (pack) => ({ ...pack, ...pack.splits[0] }));
const items = (...rows) => read(file(jsonl(rows), "items.jsonl"));
const faults = (reading) =>
  reading.then(
    () => [],
    ({ errors }) => errors.map(({ field, message }) => `${field} ${message}`),
  );

test("a zip gives contests of problems in the order of their turns, with tags and labels", async () => {
  const pack = await read(await zip(await suiteFiles()));
  expect(pack.kind).toBe("suite");
  expect(pack.problems[0].subquestions.map(({ id }) => id)).toEqual(["ramp-1", "ramp-2"]);
  expect(pack.frame.contests).toEqual([
    { id: "pho", subject: "physics", problems: 2, marks: 8 },
    { id: "bio", subject: "biology", problems: 3, marks: 4 },
  ]);
  expect(pack.tags.get("lens-1")).toEqual(["Subfield: Optics", "Ability: Numbers and units"]);
  expect(pack.labels.pho).toMatchObject({ title: "Physics cup", date: "2026-03-01", lines: { gold: 6 } });
  expect(JSON.stringify(pack.problems)).not.toMatch(/Official|Criterion|Worked|12 cm|20 cm|solutions/);
});

test("a zip of a folder that is named as a split keeps its benchmark.json and its name", async () => {
  const files = await suiteFiles();
  const wrapped = Object.entries(files).map(([name, data]) => [`private/${name}`, data]);
  const pack = await read(await zip(Object.fromEntries(wrapped)));
  expect(pack).toMatchObject({ name: "private", title: "Spring olympiads" });
  expect(pack.splits).toEqual((await read(folder(files, "private"))).splits);
});

test("items in the folders of two splits are never merged, and one such folder names the split", async () => {
  const held = { "test/items.jsonl": jsonl([itemRow("q-1")]) };
  const both = folder({ "dev/items.jsonl": jsonl([itemRow("p-1")]), ...held });
  expect(await faults(read(both, { split: "dev" }))).toEqual([
    expect.stringContaining("dev/, test/ are different splits"),
  ]);
  expect(await read(await zip(held))).toMatchObject({ name: "test" });
});

test("each spelling of an answer key gives the same marking", async () => {
  const bare = itemRow("p-1", { official_answer: null, official_rubric_criteria: null });
  const spellings = [
    {
      official_answer: "4",
      official_solution: "Add.",
      official_rubric_criteria: [{ text: "Adds", max_score: 2 }],
    },
    {
      reference_answer: 4,
      gold_solution: "Add.",
      grading_rubric: { criteria: [{ description: "Adds", points: "2" }] },
    },
  ];
  for (const spelling of spellings) {
    const key = (await items({ ...bare, ...spelling })).keys.get("p-1");
    expect(key).toMatchObject({
      rubric: ["Adds"],
      maxima: [2],
      oracleResult: "4",
      notes: [{ text: "4" }, { text: "Add." }],
    });
  }
});

test("criteria that miss the maximum, and a weighted problem that lacks items, are reported", async () => {
  const { warnings } = await items(
    itemRow("p-1", {
      official_rubric_criteria: [0.1, 0.2].map((points) => ({ text: "x", points })),
      max_score: 0.3,
    }),
    itemRow("p-2", {
      official_rubric_criteria: [{ text: "x", points: 1.5 }],
      problem_weight: 7,
      problem_raw_max: 25,
    }),
  );
  expect(warnings).toEqual([
    expect.stringMatching(/items of p add up to 2.3, not to its problem_raw_max of 25/),
    expect.stringMatching(/criteria of p-2 add up to 1.5, not to its max_score of 2/),
  ]);
});

test("a sequence_id in another case is reported, since it makes a second problem", async () => {
  const { warnings } = await items(itemRow("p-1"), itemRow("P-2"));
  expect(warnings).toEqual(["p and P are spelt differently, so they are two problems."]);
});

test("a bare file finds the images beside it by the end of their paths, but an upload does not", async () => {
  const row = itemRow("p-1", {
    benchmark_id: "icho2026",
    question_image_paths: ["repo/icho/pages/1.png", "repo/icho/pages/2.png"],
  });
  const root = folder({
    "items.jsonl": jsonl([row]),
    "pages/1.png": await png("blue"),
    "2.png": await png("red"),
  });
  const found = async (options) => {
    const [problem] = (await read(path.join(root, "items.jsonl"), options)).problems;
    expect(problem).toMatchObject({ contest: "icho2026", subject: "chemistry" });
    return problem.subquestions[0].figures.map(({ image }) => image !== null);
  };
  expect(await found({})).toEqual([true, false]);
  expect(await found({ name: "upload.jsonl" })).toEqual([false, false]);
});

test.each([
  [[itemRow("p-1"), itemRow("p-1", { turn_index: 2 })], ":2: item_id is also used at items.jsonl:1"],
  [[itemRow("p-1"), itemRow("p-2", { turn_index: 1 })], ":2: turn_index is used twice"],
  [[itemRow("p-1", { max_score: "two", official_rubric_criteria: [] })], ":1: max_score must be a number"],
  [
    [itemRow("p-1", { problem_weight: 5 }), itemRow("p-2", { problem_weight: 6 })],
    ":2: problem_weight differs",
  ],
  [[itemRow("p-1", { problem_weight: 5, problem_raw_max: 1 })], ":1: problem_raw_max is less than"],
  [[itemRow("p-1", { question_image_paths: ["../x.png"] })], "must not lead out of the pack"],
  [
    [itemRow("p-1", { perturbed: { text: "x", answer: "4.0", original_answer: 4 } })],
    "perturbed.answer cannot be told",
  ],
  [[keyedRow("q", "essay", ["A"])], "answer_key.kind must be one of"],
  [[keyedRow("q", "choice", [])], "answer_key.value must be letters"],
  [[keyedRow("q", "true_false", [true, "maybe"])], "answer_key.value must be a list of true and false"],
  [
    [keyedRow("q", "", [], { answer_key: { kind: "true_false", value: [true], marks_by_correct: [0, 2] } })],
    "must end at max_score",
  ],
])("refuses bad items %#", async (rows, fault) => {
  expect(await faults(items(...rows))).toEqual([expect.stringContaining(fault)]);
});

test.each([
  [{ lines: { gold: 1, silver: 2 } }, "contests.0.lines must not rise"],
  [{ date: "03/01/2026" }, "contests.0.date must be a date"],
  [{ items: "gone.jsonl" }, "contests.0.items names gone.jsonl"],
])("refuses the contest %j", async (contest, fault) => {
  const files = {
    "benchmark.json": JSON.stringify({ contests: [{ id: "a", ...contest }] }),
    "a/items.jsonl": jsonl([itemRow("p-1")]),
  };
  expect(await faults(read(folder(files)))).toEqual([expect.stringContaining(fault)]);
});
