import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { until } from "@/test/support/api-client";
import { gate, openArena, stepwiseRows } from "@/test/support/arena";
import { scriptedJudge, scriptedModel } from "@/test/support/scripted";

const arena = openArena({ workers: 3 });
const api = () => arena.site.maintainer;
const perfect = scriptedModel(1);

test("an endpoint's concurrency is reached and never passed, over three workers and two runs", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(12, 2) });
  const { passed, open } = gate();
  const player = (request) => passed.then(() => sleep(20, perfect(request)));
  const model = await arena.endpoint(player, { max_concurrency: 5 });
  const ids = [await benchmark.submit(model), await benchmark.submit(model)];
  await until(() => model.requests().length >= 5);
  expect((await api().get(`/runs/${ids[1]}`)).progress.queue_position).toBe(2);
  open();
  for (const id of ids) await api().waitFor(id);
  expect([model.peakConcurrency(), model.requests().length]).toEqual([5, 48]);
});

test("requests a minute hold over three workers", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(12, 1) });
  let lastAt;
  const player = (request) => ((lastAt = Date.now()), perfect(request));
  const model = await arena.endpoint(player, { requests_per_minute: 240 });
  const submittedAt = Date.now();
  await api().waitFor(await benchmark.submit(model));
  // A lower bound, which a slow machine cannot break.
  expect(lastAt - submittedAt).toBeGreaterThanOrEqual(11 * 250);
});

test("after a 429 the endpoint as a whole waits as long as it was told", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(4, 1) });
  const times = [];
  const player = (request) =>
    times.push(Date.now()) === 1 ? { fault: "rate_limited", retryAfterSeconds: 1 } : perfect(request);
  const run = await api().waitFor(
    await benchmark.submit(await arena.endpoint(player, { max_concurrency: 1 })),
  );
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  expect(run).toMatchObject({ retries: 1, cells: [{ score: 100 }] });
});

test("concurrency adapts to a server that takes fewer calls than its endpoint says", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(40, 1) });
  let busy = 0;
  async function twoAtOnce(request) {
    if (busy >= 2) return { fault: "rate_limited" };
    busy++;
    await sleep(100);
    busy--;
    return perfect(request);
  }
  const run = await api().waitFor(
    await benchmark.submit(await arena.endpoint(twoAtOnce, { max_concurrency: 12 })),
  );
  expect(run).toMatchObject({ pauses: [], cells: [{ score: 100 }] });
  expect(run.retries).toBeLessThan(80);
});

test("a vendor whose every call hangs holds up nobody else", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(20, 1) });
  const dead = await arena.endpoint(() => ({ fault: "hang" }));
  const stuck = await benchmark.submit(dead);
  await until(() => dead.requests().length === 16);
  const run = await api().waitFor(await benchmark.submit(await arena.endpoint(perfect)));
  expect(run.cells[0].score).toBe(100);
  expect(dead.requests().filter(({ signal }) => !signal.aborted)).toHaveLength(16);
  await api().post(`/runs/${stuck}/cancel`);
});

test("a short run does not wait behind a long run's backlog at their judge", async () => {
  const { passed, open } = gate();
  const order = [];
  const scripted = scriptedJudge((verdict) => (order.push(verdict.score > 0 ? "long" : "short"), verdict));
  const benchmark = await arena.benchmark({
    rows: stepwiseRows(8),
    judge: (request) => passed.then(() => scripted(request)),
    graderFields: { max_concurrency: 1 },
  });
  const answered = (id) =>
    until(async () => (await api().get(`/runs/${id}`)).progress.cells.every((cell) => cell.answered === 24));
  const protocols = ["full_problem", "sequential_carry", "oracle_scaffolded"];
  const long = await benchmark.submit(await arena.endpoint(perfect), {
    protocols,
    modes: ["text", "multimodal"],
  });
  await answered(long);
  const short = await benchmark.submit(await arena.endpoint(scriptedModel(0)), {
    protocols: ["full_problem"],
  });
  await answered(short);
  expect((await api().get(`/runs/${short}`)).progress.judge_shared_with).toBe(1);
  open();
  await api().waitFor(short);
  await api().waitFor(long);
  // In order of arrival, all 128 of the long run's verdicts would come first. Each of the three workers
  // gives it a turn for each of the short run's 24, at most.
  expect(order.lastIndexOf("short")).toBeLessThan(110);
  expect(order.slice(0, 24)).toContain("long");
});

test("the daily cap on judge calls holds over three workers, and a raised one lets the run go on", async () => {
  const { db } = arena.site.site;
  await db.call.updateMany({ data: { at: new Date(Date.now() - 86_400_000) } });
  const key = "daily_judge_calls";
  await db.siteSetting.create({ data: { key, value: 7 } });
  const benchmark = await arena.benchmark({ rows: stepwiseRows(20, 1) });
  const paused = await api().waitFor(await benchmark.submit(await arena.endpoint(perfect)), "paused");
  expect(paused.pauses).toMatchObject([{ party: "platform", code: "daily_judge_cap" }]);
  await until(async () => (await api().get(`/runs/${paused.id}`)).progress.done >= 7);
  expect(benchmark.judge.requests()).toHaveLength(7);

  await db.siteSetting.update({ where: { key }, data: { value: 100 } });
  await until(async () => (await api().get(`/runs/${paused.id}`)).status === "completed");
  expect(benchmark.judge.requests()).toHaveLength(20);
});
