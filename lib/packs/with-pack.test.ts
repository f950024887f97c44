import { symlinkSync, truncateSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { jsonl, packWriters, png, problemRow, splitFiles, zipBytes } from "@/test/support/pack-files";
import { withPack } from "./with-pack";

const { folder, file, zip } = packWriters();
const read = (location, options = {}) => withPack(location, options, async (pack) => pack);
const refusal = (location, options = {}) =>
  read(location, options).then(
    () => expect.unreachable("the pack was accepted"),
    (error) => error,
  );
const faults = async (location) => (await refusal(location)).errors.map((e) => `${e.field} | ${e.message}`);
const names = async (location, options = {}) =>
  (await read(location, options)).splits.map(({ name }) => name);

const ROWS = [problemRow("A"), problemRow("Bé")];
const CLEAN = jsonl(ROWS);
const utf16 = (text) => Buffer.from(text, "utf16le");
const SAVED = {
  bom: (text) => `\uFEFF${text}`,
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  cr: (text) => text.replaceAll("\n", "\r"),
  "blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\t\n")}`,
  "no last newline": (text) => text.slice(0, -1),
  "UTF-16": (text) => utf16(`\uFEFF${text}`),
  "UTF-16 with no mark": (text) => utf16(text),
  "UTF-16 big-endian": (text) => utf16(`\uFEFF${text}`).swap16(),
  "an indented list": (text) => JSON.stringify(text.slice(0, -1).split("\n").map(JSON.parse), null, 2),
};

describe("files as people save them", () => {
  test.each([
    ["quoted numbers", CLEAN.replace(/"full_mark":([\d.]+)/g, '"full_mark":" $1"')],
    ["null lists", CLEAN.replaceAll("[]", "null")],
    ["absent lists", CLEAN.replaceAll('"text_images":[],', "")],
    ["one value for a list", CLEAN.replace(/\[("[^"]*")\]/g, "$1")],
    ["a blank rubric line", CLEAN.replaceAll('"rubric":[', '"rubric":[" ",')],
  ])("%s", async (_name, text) => {
    expect(text).not.toBe(CLEAN);
    expect((await read(file(text))).splits).toEqual((await read(file(CLEAN))).splits);
  });

  test("any text comes through byte for byte, however the file is saved", async () => {
    const words = fc
      .string({ unit: "binary" })
      .map((text) => ` \r\n\u2028${text.replaceAll("\0", "")}x\uFEFF `);
    const saved = fc.constantFrom(...Object.keys(SAVED));
    const property = fc.asyncProperty(words, words, words, saved, async (header, text, rubric, how) => {
      const subquestions = [{ sub_id: "s", text_open: text, full_mark: 1, rubric: [rubric] }];
      const [split] = (await read(file(SAVED[how](jsonl([{ problem_id: "p", header, subquestions }])))))
        .splits;
      expect(split.problems).toEqual([
        { id: "p", header, figures: [], subquestions: [{ id: "s", text, figures: [], fullMark: 1 }] },
      ]);
      expect(split.keys.get("s").rubric).toEqual([rubric]);
    });
    await fc.assert(property, { seed: 1, numRuns: 120 });
  });

  test("a zip, with or without a wrapper and litter, is the same as its folder", async () => {
    const files = await splitFiles(ROWS, "dev/");
    const wrapped = Object.entries(files).flatMap(([name, data]) => [
      [`Release (1)/${name.normalize("NFD")}`, data],
      [`__MACOSX/Release (1)/${name}`, "fork"],
    ]);
    const clean = await read(folder(files));
    expect(clean.splits[0].problems[1].figures[0].image).toMatch(/^[0-9a-f]{64}$/);
    for (const entries of [files, { ...Object.fromEntries(wrapped), ".DS_Store": "x" }]) {
      const pack = await read(await zip(entries));
      expect([pack.splits, pack.warnings]).toEqual([clean.splits, []]);
    }
  });
});

describe("split names", () => {
  const root = { "test/dataset.jsonl": jsonl([ROWS[0]]), "Dev/dataset.jsonl": jsonl([ROWS[1]]) };

  test("come from folders, else from the caller, else are main", async () => {
    expect(await names(folder(root))).toEqual(["dev", "test"]);
    expect(await names(folder({ "dataset.jsonl": CLEAN }, "extra"))).toEqual(["extra"]);
    expect(await names(folder({ "dataset.jsonl": CLEAN }, "extra"), { split: "dev" })).toEqual(["dev"]);
    expect(await names(await zip({ "download/dataset.jsonl": CLEAN }))).toEqual(["main"]);
    expect(await names(await zip({ "test/dataset.jsonl": CLEAN }))).toEqual(["test"]);
    expect(await names(file(CLEAN, "upload"))).toEqual(["main"]);
  });

  test("on a root, the caller picks one", async () => {
    expect(await names(folder(root), { split: "test" })).toEqual(["test"]);
    expect((await refusal(folder(root), { split: "main" })).message).toMatch(/folders: dev, test/);
  });
});

describe("a broken pack", () => {
  test("is refused by file, line and field, all at once, and quotes no text", async () => {
    const [bad, nul] = [problemRow("C"), problemRow("D")];
    Object.assign(bad.subquestions[0], { sub_id: "A-1", full_mark: "2,5", text_open: undefined });
    nul.subquestions[1].rubric = ["a\0b", "\ud800"];
    nul.header_images[0].file = "../../outside.png";
    const dataset = Buffer.concat([
      Buffer.from(`${jsonl([ROWS[0]])}\r\n{"rubric": SECRET}\n${jsonl([bad, nul, 7])}`),
      Buffer.from('{"header": "5 °C"}\n', "latin1"),
    ]);
    const found = await faults(
      folder({
        "dev/dataset.jsonl": dataset,
        "dev/tasks/A/images/A-header.png": (await png("blue", 300, 300)).subarray(0, 200),
        "test/dataset.jsonl": "\n",
      }),
    );
    expect(found).toEqual([
      "dev/dataset.jsonl:3 | is not valid JSON",
      "dev/dataset.jsonl:4: subquestions.0.text_open | is required",
      "dev/dataset.jsonl:4: subquestions.0.full_mark | must be a number, such as 2 or 2.5",
      "dev/dataset.jsonl:4: subquestions.0.sub_id | A-1 is already used at dev/dataset.jsonl:1: subquestions.0",
      "dev/dataset.jsonl:5: header_images.0.file | must not lead out of the pack",
      expect.stringMatching(/:5: subquestions.1.rubric.0 \| holds a NUL/),
      expect.stringMatching(/:5: subquestions.1.rubric.1 \| holds a NUL or half/),
      "dev/dataset.jsonl:6 | must be an object",
      expect.stringMatching(/:7 \| is not UTF-8/),
      "test/dataset.jsonl | is empty",
      expect.stringMatching(/^dev\/tasks\/A\/images\/A-header.png \| is damaged/),
    ]);
  });

  test("whatever a field or the file holds, the pack is read or refused, never a crash", async () => {
    const fields = [...Object.keys(ROWS[0]), ...Object.keys(ROWS[0].subquestions[0]), "oracle_result"];
    const mutated = fc.tuple(fc.constantFrom(...fields), fc.jsonValue()).map(([field, value]) => {
      const row = problemRow("A");
      (field in row ? row : row.subquestions[0])[field] = value;
      return jsonl([row]);
    });
    const bytes = fc.uint8Array().map((array) => Buffer.from(array));
    const property = fc.asyncProperty(fc.oneof(mutated, mutated, bytes), async (data) => {
      const outcome = await read(file(data)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toMatchObject({ code: "invalid" });
      else expect(outcome.splits[0].problems[0].subquestions[0].fullMark).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("says what is wrong with a path that holds no pack", async () => {
    expect((await refusal(path.join(folder({}), "gone"))).message).toBe("gone does not exist");
    expect((await refusal(folder({ "a.md": "", "b.md": "" }))).message).toMatch(/No benchmark was found/);
    expect((await refusal(file("PK\x03\x04 cut short", "p.zip"))).message).toMatch(/^p.zip cannot be read/);
    expect(await faults(folder({ "benchmark.json": '{"format": "csv"}', "dataset.jsonl": CLEAN }))).toEqual([
      expect.stringMatching(/^benchmark.json: format \| must be one of: .*chemargus/),
    ]);
  });

  test("a file over the limit is not read", async () => {
    const large = file(CLEAN);
    truncateSync(large, 129 * 1024 * 1024);
    expect(await faults(large)).toEqual(["dataset.jsonl | is 129 MiB; the limit is 128 MiB"]);
  });

  test("a zip entry may neither lead out nor fail its checksum", async () => {
    const stored = await zipBytes({ "dataset.jsonl": CLEAN, "xx/note.txt": "n" }, { compress: false });
    const edited = (from, to) => file(Buffer.from(stored.toString("latin1").replaceAll(from, to), "latin1"));
    expect(await faults(edited("xx/note", "../note"))).toEqual(["../note.txt | leads out of the zip"]);
    expect(await faults(edited("It cools", "It warms"))).toEqual([expect.stringMatching(/checksum/)]);
  });
});

test("a link is followed only inside the pack", async () => {
  const outside = file(await png("green"), "outside.png");
  const pack = folder({ "dataset.jsonl": CLEAN, "images/shared": await png("blue") });
  symlinkSync(outside, path.join(pack, "images/A-header.png"));
  symlinkSync("shared", path.join(pack, "images/Bé-header.png"));
  symlinkSync("..", path.join(pack, "images/loop"));
  const { splits, warnings } = await read(pack);
  expect(splits[0].problems.map(({ figures }) => figures[0].image)).toEqual([null, expect.any(String)]);
  expect(warnings).toEqual([expect.stringMatching(/not followed: images\/A-header.png, images\/loop/)]);
});

test("what disagrees with the dataset is a warning", async () => {
  const { warnings, title } = await read(
    folder({
      ...(await splitFiles([{ ...ROWS[0], heder: "x" }, ROWS[1]])),
      "benchmark.json": '{"title": "Salts"}',
      "instance_ids.json": '["A", "Z"]',
      "tasks/A/problem.json": JSON.stringify({ ...ROWS[0], header: "Other" }),
      "tasks/Bé/problem.json": JSON.stringify(ROWS[1]),
      "tasks/Z/problem.json": "{}",
      "tasks/A/images/spare.png": "never read",
    }),
  );
  expect(title).toBe("Salts");
  expect(warnings).toEqual([
    "main: unknown fields are not imported: heder.",
    "main: in instance_ids.json but not in the dataset: Z.",
    "main: in the dataset but not in instance_ids.json: Bé.",
    "main: problem.json differs from the dataset, which is the one that counts: A.",
    "main: problem.json files with no line in the dataset are not read: tasks/Z/problem.json.",
    "main: orphan images, which no problem declares: tasks/A/images/spare.png.",
  ]);
});
