import { describe, expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { until } from "@/test/support/api-client";
import { openArena } from "@/test/support/arena";
import { jsonl, packWriters } from "@/test/support/pack-files";
import { scriptedJudge } from "@/test/support/scripted";
import { GOLD_REPLIES, itemRow, keyedRow, LINES, suiteFiles, suiteModel } from "@/test/support/suite-files";

const arena = openArena();
const { folder, file } = packWriters();
const load = (path, benchmark, visibility = "public") =>
  importPack(arena.site.operator, path, { benchmark, visibility });
const allText = (request) => [request.system, ...request.messages.map(({ text }) => text)].join("\n");

async function complete(benchmark, model, modes, protocols) {
  const { maintainer } = arena.site;
  const { id } = await maintainer.post("/runs", {
    benchmark,
    split: "main",
    endpoint: model.id,
    modes,
    protocols,
  });
  return maintainer.waitFor(id);
}

async function appoint(benchmark, player = scriptedJudge()) {
  const judge = await arena.endpoint(player);
  await arena.site.maintainer.put(`/benchmarks/${benchmark}/grading`, { judges: [judge.id] });
  return judge;
}

describe("a suite", () => {
  let model, judge, run;

  test("runs, with contests, medals, hold-outs and the probe", async () => {
    const report = await load(folder(await suiteFiles()), "spring");
    expect(report).toMatchObject({
      warnings: [],
      splits: [{ name: "main", problems: 5, subquestions: 7, marks: 12, figures: 3 }],
    });
    judge = await appoint("spring");
    const probe = (asked) =>
      `Final answer: ${asked.includes("thicker") ? "f = 12.0 cm" : asked.includes("cell") ? "B" : "unknown"}`;
    model = await arena.endpoint(suiteModel(GOLD_REPLIES, probe), { release_date: "2026-06-01" });
    run = await complete("spring", model, ["multimodal", "text", "no_figures"]);

    expect(run.cells).toHaveLength(9);
    for (const cell of run.cells) {
      expect(cell).toMatchObject({
        score: (75 + 50) / 2,
        unreadable: 1,
        contests: [
          { id: "pho", points: 6, marks: 8, score: 75, medal: "gold", hold_out: "not_strict" },
          { id: "bio", points: 2, marks: 4, score: 50, medal: null, hold_out: "strict" },
        ],
      });
    }
    expect(run.gaps).toContainEqual({ name: "figures", protocol: "sequential_carry", value: 0, ci: null });
    expect(run.probe).toEqual({ items: 2, new_answers: 1, stale_answers: 1, recalls: 1, unanswered: 0 });
    const { items } = await arena.site.maintainer.get(
      `/runs/${run.id}/items?mode=text&protocol=full_problem&problem=order`,
    );
    expect(items).toMatchObject([{ outcome: "answered", score: 0, flags: ["unreadable"] }]);
  });

  test("sends each mode its own text, a repeated image once, and nothing of the key", () => {
    const requests = model.requests();
    const second = requests.filter((request) => /^Subquestion ramp-2:$/m.test(allText(request)));
    const sent = second.map((request) => [
      allText(request)
        .match(/(Native|Static) ramp-\d|left out/g)
        .join(),
      request.messages.flatMap(({ images }) => images).length,
    ]);
    expect(new Set(sent.map(String))).toEqual(
      new Set([
        "Native ramp-1,Native ramp-2,1",
        "Static ramp-1,Static ramp-2,0",
        "Native ramp-1,left out,Native ramp-2,0",
      ]),
    );
    expect(second[0].system).toMatch(/olympiad in physics.*units/);
    const keyed = requests.find((request) => allText(request).includes("Native order."));
    expect(allText(keyed)).toMatch(/olympiad in biology[^]*"Final answer: …", giving the labels in order/);

    const everything = requests.map(allText).join("\n");
    expect(everything).not.toMatch(/Criterion|Worked solution|12 cm|20 cm|Official (?!ramp-1)/);
    expect(everything).toContain("previous subquestion:\nOfficial ramp-1");
  });

  test("gives the judge the solution and its image, and no keyed item", () => {
    const asked = (request) => /^Subquestion: (.+)$/m.exec(allText(request))[1];
    expect(new Set(judge.requests().map(asked))).toEqual(new Set(["ramp-1", "ramp-2", "lens-1"]));
    const first = judge.requests().find((request) => asked(request) === "ramp-1");
    expect(allText(first)).toMatch(
      /1\. Criterion of ramp-1[^]*line 1: 2[^]*Official ramp-1[^]*Worked solution/,
    );
    expect(first.messages[0].images).toHaveLength(2);
  });

  test("compares and ranks by the mean of contests, and opens on interleaved solving", async () => {
    const { maintainer, visitor } = arena.site;
    // Ahead on pooled marks, 9 to 8, and exactly level on the mean.
    const rival = await arena.endpoint(
      suiteModel({ ...GOLD_REPLIES, "ramp-2": 1, "lens-1": 1, cell: "Final answer: A" }),
    );
    const other = await complete("spring", rival, ["multimodal"], ["sequential_carry"]);
    for (const { id } of [run, other]) await maintainer.post(`/runs/${id}/publish`, {});
    const query = `a=${other.id}&b=${run.id}&mode=multimodal&protocol=sequential_carry`;
    expect((await visitor.get(`/compare?${query}`)).difference).toBe(0);
    const board = await visitor.get("/benchmarks/spring/leaderboard");
    expect(board.entries).toMatchObject([1, 2].map(() => ({ score: 62.5, rank: [1, 2] })));
    expect(board).toMatchObject({
      protocol: "sequential_carry",
      contests: [{ title: "Physics cup", lines: LINES }, { lines: null }],
    });
    const csv = (await visitor.send("GET", "/benchmarks/spring/leaderboard?format=csv")).text;
    expect(csv).toMatch(
      /pho \/ 8,pho medal,pho hold-out,bio \/ 4.*physics score[^]*,6,gold,not_strict,2,,strict,75,50,/,
    );
    const analysis = (await visitor.send("GET", `/runs/${run.id}/analysis?format=csv`)).text;
    expect(analysis).toMatch(/contest,text,full_problem,pho,,75,.*gold,not_strict[^]*probe,,,recalls,,1/);
  });

  test("takes corrected medal lines without a new version, and keeps them when a pack has none", async () => {
    const medal = async () => (await arena.site.visitor.get(`/runs/${run.id}`)).cells[0].contests[0].medal;
    const corrected = await suiteFiles({ ...LINES, gold: 6.5 });
    expect((await load(folder(corrected), "spring")).splits[0]).toMatchObject({
      changes: ["labels"],
      questions: { version: 1 },
    });
    expect(await medal()).toBe("silver");
    const manifest = JSON.stringify({
      contests: [
        { id: "pho", subject: "physics" },
        { id: "bio", subject: "biology" },
      ],
    });
    expect((await load(folder({ ...corrected, "benchmark.json": manifest }), "spring")).changed).toBe(false);
    expect(await medal()).toBe("silver");
  });
});

test("keyed items alone need no judge, and a judge set later starts no new board", async () => {
  await load(
    file(jsonl([keyedRow("q1", "choice", ["A"]), keyedRow("q2", "choice", ["B"])]), "items.jsonl"),
    "quiz",
    "held_out",
  );
  const model = await arena.endpoint(() => "Final answer: A");
  const before = await complete("quiz", model, ["text"], ["sequential_carry"]);
  expect(before).toMatchObject({ cells: [{ score: 50 }], progress: { done: 2, total: 2 } });
  const judge = await appoint("quiz");
  const after = await complete("quiz", model, ["text"], ["sequential_carry"]);
  expect(after.settings.grading).toBe(before.settings.grading);
  expect(judge.requests()).toEqual([]);
});

test("a corrected key rescores saved answers with no new call, whatever judge the benchmark has", async () => {
  const { maintainer } = arena.site;
  const keyedTo = (letter) =>
    load(file(jsonl([keyedRow("q1", "choice", [letter])]), "items.jsonl"), "erratum");
  await keyedTo("B");
  const model = await arena.endpoint(() => "Final answer: A");
  const run = await complete("erratum", model, ["text"], ["full_problem"]);
  expect(run.cells[0].score).toBe(0);

  await keyedTo("A");
  await appoint("erratum");
  const { id } = await maintainer.post("/benchmarks/erratum/regrades", { split: "main" });
  await until(async () => (await maintainer.get(`/batches/${id}`)).status === "ready");
  await maintainer.post(`/batches/${id}/switch`);
  expect((await maintainer.get(`/runs/${run.id}`)).cells[0].score).toBe(100);
  expect(model.requests()).toHaveLength(1);
});

test("a held-out suite shows visitors its contests, but no probe count over a few items", async () => {
  const { maintainer, visitor } = arena.site;
  const row = keyedRow("q1", "choice", ["A"], { perturbed: { text: "Changed.", answer: "B" } });
  await load(file(jsonl([row]), "items.jsonl"), "secret", "held_out");
  const run = await complete(
    "secret",
    await arena.endpoint(() => "Final answer: A"),
    ["text"],
    ["full_problem"],
  );
  expect(run.probe).toMatchObject({ recalls: 1 });
  await maintainer.post(`/runs/${run.id}/publish`, {});
  for (const path of [`/runs/${run.id}`, `/runs/${run.id}/analysis`]) {
    const seen = await visitor.get(path);
    expect(seen.cells[0].contests).toHaveLength(1);
    expect(seen).not.toHaveProperty("probe");
  }
});

test("an award above a criterion's maximum is asked for again, never clamped", async () => {
  const criteria = [0.5, 1.5].map((points) => ({ description: "A step", points }));
  await load(
    file(jsonl([itemRow("p-1", { official_rubric_criteria: null, grading_rubric: { criteria } })])),
    "bounded",
  );
  const mended = (verdict) => ({
    ...verdict,
    score: 1.5,
    rubric_points: [0, 1.5].map((awarded, at) => ({ index: at + 1, awarded })),
  });
  const judge = await appoint(
    "bounded",
    scriptedJudge((verdict, { text }) =>
      text.includes("Rubric line 1 is awarded more") ? mended(verdict) : verdict,
    ),
  );
  const run = await complete(
    "bounded",
    await arena.endpoint(suiteModel({ "p-1": 1 })),
    ["text"],
    ["full_problem"],
  );
  expect(run.cells[0].points).toBe(1.5);
  expect(judge.requests()).toHaveLength(2);
});
