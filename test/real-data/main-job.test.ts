import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { openArena } from "@/test/support/arena";
import { scriptedJudge, scriptedModel, scriptedReader, variedShare } from "@/test/support/scripted";

const DATA = process.env.ARGUS_TEST_DATA;
const FIGURES = { multimodal: "images", text: "descriptions", text_reader: "transcriptions" };
const PROTOCOLS = ["full_problem", "sequential_carry", "oracle_scaffolded"];
/** Their rubrics keep the answer in a figure alone, so the next turn has no result to open with. */
const NO_RESULT = ["Exam-23-T8-3", "Exam-23-T8-6"];

/** From the dataset and the script alone. */
function expectedMarks(rows, mode, protocol) {
  return rows.flatMap(({ header_images, subquestions }) =>
    subquestions.map(({ sub_id, full_mark }, at) => {
      const whole = protocol === "full_problem";
      const asked = whole ? subquestions : subquestions.slice(0, at + 1);
      const sawFigure = header_images.length > 0 || asked.some(({ text_images }) => text_images.length > 0);
      const share = variedShare({
        subId: sub_id,
        whole: whole && subquestions.length > 1,
        gold: protocol === "oracle_scaffolded" && at > 0 && !NO_RESULT.includes(subquestions[at - 1].sub_id),
        figures: sawFigure ? FIGURES[mode] : "none",
      });
      return [sub_id, share * full_mark];
    }),
  );
}

describe.skipIf(!DATA)("ChemArgus dev", () => {
  const arena = openArena();

  test("three modes by three protocols give the scripted scores", { timeout: 300_000 }, async () => {
    const { operator, maintainer, visitor } = arena.site;
    await importPack(operator, path.join(DATA, "chemargus"), { benchmark: "chemargus" });
    const fields = { max_concurrency: 32 };
    const model = await arena.endpoint(scriptedModel(), fields);
    const judge = await arena.endpoint(scriptedJudge(), { ...fields, vision: false });
    const reader = await arena.endpoint(scriptedReader, fields);
    await maintainer.put("/benchmarks/chemargus/grading", { judges: [judge.id], reader: reader.id });
    const request = {
      benchmark: "chemargus",
      endpoint: model.id,
      modes: Object.keys(FIGURES),
      protocols: PROTOCOLS,
    };

    const unready = await maintainer.send("POST", "/runs", { ...request, split: "test" });
    expect([unready.status, unready.body.detail]).toEqual([422, expect.stringContaining("no rubrics")]);

    const estimate = await maintainer.post("/estimates", { ...request, split: "dev" });
    const run = await maintainer.waitFor((await maintainer.post("/runs", { ...request, split: "dev" })).id);
    const calls = {
      endpoint: model.requests().length,
      judge: judge.requests().length,
      reader: reader.requests().length,
    };
    expect(calls.endpoint).toBeLessThanOrEqual(924);
    expect(calls.judge).toBeLessThanOrEqual(1287);
    expect(calls.reader).toBe(128);
    expect(new Set(model.requests().map(({ body }) => JSON.stringify(body))).size).toBe(calls.endpoint);
    expect(estimate.calls).toEqual(calls);
    expect(run).toMatchObject({
      progress: { done: 1413, total: 1413 },
      missing_oracle_results: NO_RESULT.length,
    });

    const lines = readFileSync(path.join(DATA, "chemargus/dev/dataset.jsonl"), "utf8").trim().split("\n");
    const rows = lines.map((line) => JSON.parse(line));
    expect(run.cells).toHaveLength(9);
    for (const { mode, protocol, ...cell } of run.cells) {
      const expected = expectedMarks(rows, mode, protocol);
      const { items } = await maintainer.get(
        `/runs/${run.id}/items?mode=${mode}&protocol=${protocol}&limit=1000`,
      );
      expect(items.map(({ sub_id, score }) => [sub_id, score])).toEqual(expected);
      const points = expected.reduce((sum, [, marks]) => sum + marks, 0);
      expect(cell).toMatchObject({ points, marks: 504, score: expect.closeTo((100 * points) / 504, 9) });
    }

    await maintainer.post(`/runs/${run.id}/publish`);
    const board = await visitor.get(
      "/benchmarks/chemargus/leaderboard?split=dev&mode=text&protocol=full_problem",
    );
    const { score } = run.cells.find(({ mode, protocol }) => mode === "text" && protocol === "full_problem");
    expect(board.entries).toMatchObject([{ run: run.id, score, rank: [1, 1], simulated: true }]);
  });
});
