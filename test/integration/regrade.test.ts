import { expect, test } from "vitest";
import { until } from "@/test/support/api-client";
import { judgingSite, plainProblem } from "@/test/support/judging-site";
import { scriptedJudge, scriptedModel } from "@/test/support/scripted";

/** Awards the marks that the scripted judge withholds. */
const contrary = scriptedJudge((verdict, { text }) => {
  const score = Number(/Full mark: (\d+)/.exec(text)[1]) - verdict.score;
  return { ...verdict, score, rubric_points: [{ ...verdict.rubric_points[0], awarded: score }] };
});
const gates = { slow: Promise.resolve(), late: Promise.resolve(), broken: true };
function closeGate(name: "slow" | "late") {
  let open;
  gates[name] = new Promise((resolve) => (open = resolve));
  return open;
}

const { world, worker, benchmark, batchAt } = judgingSite({
  good: scriptedModel(1),
  fair: scriptedModel(0.75),
  poor: scriptedModel(0.25),
  late: async (request) => (await gates.late, scriptedModel(0.5)(request)),
  judge: scriptedJudge(),
  contrary,
  slow: async (request) => (await gates.slow, contrary(request)),
  fussy: (request) =>
    request.messages[0].text.includes("Subquestion: P1-2\n") ? "I cannot say." : contrary(request),
  keyed: (request) => (gates.broken ? { fault: "http", status: 401, body: "{}" } : contrary(request)),
});
const problems = (count) => Array.from({ length: count }, (_, at) => plainProblem(`P${at + 1}`));
const modelCalls = () => ["good", "fair", "poor", "late"].map((model) => world.calls[model]);
const standings = (entries) => entries.map(({ name, score, rank }) => `${name} ${score} ${rank}`).join("; ");
const item = (sub_id) => ({ sub_id, mode: "text", protocol: "full_problem" });

test("a board of three runs is regraded with no model call, and switches at once", async () => {
  const { maintainer, visitor } = world;
  const bench = benchmark("three", "held_out");
  await bench.import(problems(5));
  await bench.judgeWith("judge");
  const runs = await Promise.all(["good", "fair", "poor"].map((model) => bench.publish(model)));
  const [before, after] = ["good 100 1,1; fair 75 2,2; poor 25 3,3", "poor 75 1,1; fair 25 2,2; good 0 3,3"];
  await until(async () => standings(await bench.board()) === before);
  expect((await maintainer.send("POST", `${bench.path}/regrades`, { split: "main" })).status).toBe(409);

  const asked = modelCalls();
  const seen = [];
  let watching = true;
  const watcher = (async () => {
    do seen.push(standings(await bench.board()));
    while (watching);
  })();
  await bench.judgeWith("contrary");
  const estimate = await maintainer.get(`${bench.path}/regrades/estimate?split=main`);
  expect(estimate).toMatchObject({ runs: 3, calls: { judge: 30, endpoint: 0 }, kept_verdicts: 0 });
  const { id } = await maintainer.post(`${bench.path}/regrades`, { split: "main" });
  const ready = await batchAt(id, "ready");
  expect(ready.changes).toMatchObject([
    {
      entries: [
        { name: "poor", before: 25, after: 75, place_before: 3, place_after: 1 },
        { name: "fair", before: 75, after: 25, place_before: 2, place_after: 2 },
        { name: "good", before: 100, after: 0, place_before: 1, place_after: 3 },
      ],
    },
  ]);
  expect(new Set(seen)).toEqual(new Set([before]));
  expect((await visitor.get(`/runs/${runs[0]}`)).cells[0].score).toBe(100);
  const vendor = await world.member("vendor", "Acme");
  expect((await vendor.send("GET", `/batches/${id}`)).status).toBe(403);
  expect((await vendor.send("POST", `/batches/${id}/switch`)).status).toBe(403);

  await maintainer.post(`/batches/${id}/switch`);
  await until(() => seen.at(-1) === after);
  watching = false;
  await watcher;
  expect(seen.filter((each, at) => each !== seen[at - 1])).toEqual([before, after]);
  expect(modelCalls()).toEqual(asked);
  expect(world.calls.contrary).toBe(30);
  expect((await visitor.get(`/runs/${runs[0]}`)).cells[0].score).toBe(0);
  expect((await maintainer.send("POST", `/batches/${id}/switch`)).status).toBe(409);

  const old = await world.site.db.cellScore.findFirstOrThrow({ where: { runId: runs[0], score: 100 } });
  expect(standings(await bench.board(`?board=${old.boardId}`))).toBe(before);
});

test("a corrected rubric is judged anew alone; other overrides stand; a changed oracle result is named", async () => {
  const { maintainer } = world;
  const bench = benchmark("corrected");
  await bench.import(problems(2));
  await bench.judgeWith("judge");
  const run = await bench.publish("good", ["full_problem", "oracle_scaffolded"]);
  for (const subId of ["P1-1", "P2-2"])
    await maintainer.post(`/runs/${run}/rulings`, { ...item(subId), score: 0, reason: "Wrong." });

  await bench.import([plainProblem("P1", "It warms (2 points)"), plainProblem("P2")]);
  expect(await maintainer.get(`${bench.path}/regrades/estimate?split=main`)).toMatchObject({
    calls: { judge: 2 },
    kept_verdicts: 6,
    changed_rubrics: ["P1-1"],
    rulings: { kept: 1, lapsed: 1 },
    sent_results: [{ sub_id: "P1-1", runs: 1 }],
  });
  const judged = world.calls.judge;
  const { id } = await maintainer.post(`${bench.path}/regrades`, { split: "main" });
  await batchAt(id, "ready");
  // An override made while the regrade waits must reach it too.
  await maintainer.post(`/runs/${run}/rulings`, { ...item("P2-1"), score: 1, reason: "Half right." });
  await batchAt(id, "ready");
  await maintainer.post(`/batches/${id}/switch`);

  expect(world.calls.judge - judged).toBe(2);
  const { items } = await maintainer.get(`/runs/${run}/items?protocol=full_problem`);
  expect(items.map(({ score }) => score)).toEqual([2, 4, 1, 0]);
  expect((await bench.board())[0].score).toBeCloseTo((100 * 7) / 12);
});

test("a regrade outlives its worker, and loses no run that completes or is unfinished meanwhile", async () => {
  const { maintainer } = world;
  const bench = benchmark("busy");
  await bench.import(problems(2));
  await bench.judgeWith("judge");
  await bench.publish("good");
  const [openLate, openSlow] = [closeGate("late"), closeGate("slow")];
  const [joining, unfinished] = [await bench.submit("late"), await bench.submit("late")];
  await maintainer.post(`/runs/${unfinished}/pause`);

  await bench.judgeWith("slow");
  const { id } = await maintainer.post(`${bench.path}/regrades`, { split: "main" });
  await until(() => world.calls.slow > 0);
  expect((await maintainer.send("POST", `/batches/${id}/switch`)).status).toBe(409);
  await worker.current.stop();
  openSlow();
  openLate();
  worker.current = await world.addWorker();
  await maintainer.waitFor(joining);
  await maintainer.post(`/runs/${joining}/publish`);

  await batchAt(id, "ready");
  await maintainer.post(`/batches/${id}/switch`);
  expect((await bench.board()).map(({ score }) => score)).toEqual([50, 0]);
  await maintainer.post(`/runs/${unfinished}/resume`);
  await maintainer.waitFor(unfinished);
  await maintainer.post(`/runs/${unfinished}/publish`);
  expect(await bench.board()).toHaveLength(3);
});

test("a judge's faults pause a regrade, and never become scores", async () => {
  const { maintainer } = world;
  const bench = benchmark("faulty");
  await bench.import(problems(1));
  await bench.judgeWith("judge");
  const run = await bench.publish("good");
  const start = async () => (await maintainer.post(`${bench.path}/regrades`, { split: "main" })).id;

  await bench.judgeWith("keyed");
  const first = await start();
  expect((await batchAt(first, "paused")).pause.code).toBe("unauthorized");
  gates.broken = false;
  await maintainer.post(`/batches/${first}/resume`);
  await batchAt(first, "ready");
  await bench.judgeWith("fussy");
  expect((await maintainer.send("POST", `/batches/${first}/switch`)).status).toBe(409);
  await maintainer.post(`/batches/${first}/cancel`);

  const second = await start();
  expect(await batchAt(second, "paused")).toMatchObject({
    pause: { code: "invalid_verdict" },
    progress: { done: 1, total: 2, stuck: 1 },
  });
  expect(world.calls.fussy).toBe(1 + 3);
  const { item: stuck } = await maintainer.get("/adjudication?benchmark=faulty");
  expect(stuck).toMatchObject({ sub_id: "P1-2", concerns: ["unjudged"], judges_score: null });
  await maintainer.post(`/runs/${run}/rulings`, {
    ...item("P1-2"),
    grading: stuck.grading,
    score: 3,
    reason: "By hand.",
  });
  await batchAt(second, "ready");
  expect((await bench.board())[0].score).toBe(100);
  await maintainer.post(`/batches/${second}/switch`);
  expect((await bench.board())[0].score).toBe(50);
});

test("a run published during a regrade does not displace the board before the switch", async () => {
  const bench = benchmark("meanwhile");
  await bench.import(problems(1));
  await bench.judgeWith("judge");
  await bench.publish("good");
  await bench.judgeWith("contrary");
  const { id } = await world.maintainer.post(`${bench.path}/regrades`, { split: "main" });
  await bench.publish("poor");
  const names = async () => (await bench.board()).map(({ name }) => name);
  expect(await names()).toEqual(["good"]);
  await batchAt(id, "ready");
  await world.maintainer.post(`/batches/${id}/switch`);
  expect(await names()).toEqual(["poor", "good"]);
});
