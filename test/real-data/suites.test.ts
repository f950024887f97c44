import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { openArena } from "@/test/support/arena";
import { askedIds, scriptedJudge } from "@/test/support/scripted";

const DATA = process.env.ARGUS_TEST_DATA;
const rowsOf = (...file) =>
  readFileSync(path.join(DATA, ...file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const criteriaOf = (row) => row.official_rubric_criteria ?? row.grading_rubric.criteria;

/** Awards in full the criteria that `earns` picks, by the pack's own figures. */
const criterionJudge = (rows, earns) =>
  scriptedJudge((verdict, { subId }) => {
    const awards = criteriaOf(rows.find((row) => row.item_id === subId)).map((each, at) =>
      earns(subId, at) ? (each.max_score ?? each.points) : 0,
    );
    const score = Number(awards.reduce((sum, award) => sum + award).toFixed(6));
    return { ...verdict, score, rubric_points: awards.map((awarded, at) => ({ index: at + 1, awarded })) };
  });

describe.skipIf(!DATA)("olympiad suites", () => {
  const arena = openArena();
  const fields = { max_concurrency: 16 };

  test("three physics contests run with their figures", { timeout: 120_000 }, async () => {
    const { operator, maintainer } = arena.site;
    const report = await importPack(operator, path.join(DATA, "olympiads"), { benchmark: "olympiads" });
    expect(report.splits).toMatchObject([
      { name: "main", problems: 31, subquestions: 70, marks: 83.4, runnable: true },
    ]);
    expect(report.warnings.filter((warning) => /criteria|missing/.test(warning))).toEqual([]);

    const rows = ["ipho2025", "eupho2025"].flatMap((contest) => rowsOf("olympiads", contest, "items.jsonl"));
    const judge = await arena.endpoint(
      criterionJudge(rows, (subId, at) => at % (subId.startsWith("ipho") ? 3 : 2) !== 1),
      { ...fields, vision: false },
    );
    await maintainer.put("/benchmarks/olympiads/grading", { judges: [judge.id] });
    const model = await arena.endpoint(() => "Some working.\n\n**Final answer: (b)**", fields);
    const request = { benchmark: "olympiads", split: "main", endpoint: model.id };

    const refused = await maintainer.send("POST", "/runs", { ...request, modes: ["text"] });
    expect(refused.status).toBe(422);
    expect(refused.text).toMatch(/text cannot run, since the split has no text form of \d+ of its figures/);

    const { id } = await maintainer.post("/runs", {
      ...request,
      modes: ["multimodal"],
      protocols: ["full_problem", "sequential_carry"],
    });
    const run = await maintainer.waitFor(id);
    // Summed from the files in exact fractions, by a separate program.
    for (const cell of run.cells) {
      expect(cell.contests).toMatchObject([
        { id: "ipho2025", points: 18.6, marks: 29.4, medal: "silver" },
        { id: "eupho2025", points: 14.6, marks: 29, medal: "silver" },
        { id: "fma2025", points: 6, marks: 25, medal: null },
      ]);
      expect(cell.score).toBeCloseTo(45.8700445696, 8);
    }
    const last = model.requests().filter((each) => askedIds(each).includes("ipho2025_2_c_5"));
    expect(last.map(({ messages }) => messages.flatMap(({ images }) => images).length)).toEqual([8, 8]);
  });

  test.each([
    ["ipho2026", 4, 4],
    ["icho2026", (7 * 3) / 25, 7],
    ["nbpho2026", 2, 2],
    ["usapho2026", 5, 25],
  ])("ScienceArena's %s imports, and runs only in text", async (contest, points, marks) => {
    const { operator, maintainer } = arena.site;
    const source = ["sciencearena-items", `${contest}.jsonl`];
    const report = await importPack(operator, path.join(DATA, ...source), { benchmark: contest });
    expect(report.splits).toMatchObject([{ runnable: true, modes: ["text"] }]);

    const rows = rowsOf(...source);
    const judge = await arena.endpoint(criterionJudge(rows, () => true));
    await maintainer.put(`/benchmarks/${contest}/grading`, { judges: [judge.id] });
    const model = await arena.endpoint(() => "An answer.");
    const { id } = await maintainer.post("/runs", {
      benchmark: contest,
      split: "main",
      endpoint: model.id,
      protocols: ["sequential_carry"],
    });
    expect((await maintainer.waitFor(id)).cells).toMatchObject([
      { mode: "text", contests: [{ id: rows[0].benchmark_id, points, marks }] },
    ]);

    const [row] = rows;
    expect(model.requests()[0].messages[0].text).toBe(
      `Subquestion ${row.item_id}:\n${row.question_text_staticized}`,
    );
    const judged = judge
      .requests()
      .map(({ messages }) => messages[0].text)
      .find((text) => text.includes(`Subquestion: ${row.item_id}\n`));
    const notes = Object.values(row.grading_rubric).filter((note) => typeof note === "string");
    for (const given of [row.question_text_staticized, row.gold_solution, row.reference_answer, ...notes])
      expect(judged).toContain(given);
  });
});
