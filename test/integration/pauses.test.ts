import { expect, test } from "vitest";
import { endpointQueueName } from "@/lib/platform/jobs";
import { until } from "@/test/support/api-client";
import { gate, openArena, stepwiseRows } from "@/test/support/arena";
import { askedIds, scriptedModel, scriptedReader } from "@/test/support/scripted";

const arena = openArena();
const api = () => arena.site.maintainer;
const perfect = scriptedModel(1);
const asked = (model) => model.requests().flatMap(askedIds);

async function heldOutRun(player, rows = stepwiseRows(2)) {
  const benchmark = await arena.benchmark({ rows, visibility: "held_out" });
  const vendor = await arena.site.member("vendor", `Vendor of ${benchmark.slug}`);
  const model = await arena.endpoint(player, { api_key: "sk-held-out-0123456789" }, vendor);
  const id = await benchmark.submit(model, {}, vendor);
  await api().post(`/runs/${id}/admit`);
  return { id, vendor, model };
}

test("a replaced key resumes the run at the exact turn", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 4) });
  const expires = (request) =>
    request.headers.authorization === "Bearer old" && request.messages.length > 3
      ? { fault: "unauthorized" }
      : perfect(request);
  const model = await arena.endpoint(expires, { api_key: "old" });
  const paused = await api().waitFor(await benchmark.submit(model), "paused");
  expect(paused.pause_reason).toMatch(/^The endpoint failed.*Replace the endpoint's key/);
  expect(paused.cells).toEqual([]);

  await api().patch(`/endpoints/${model.id}`, { api_key: "new" });
  await api().post(`/runs/${paused.id}/resume`);
  const run = await api().waitFor(paused.id);
  expect(asked(model)).toEqual(["P1-1", "P1-2", "P1-3", "P1-3", "P1-4"]);
  expect(model.requests()[3].messages).toEqual(model.requests()[2].messages);
  expect(run).toMatchObject({ cells: [{ score: 100 }], retries: 1, pause_reason: null });
  expect(run.pauses).toMatchObject([
    { party: "endpoint", code: "unauthorized", ended_at: expect.any(String) },
  ]);
});

test.each([
  ["payment_required", "out_of_credit"],
  ["quota_exhausted", "out_of_credit"],
  ["model_not_found", "not_found"],
])("%s pauses the run at once", async (fault, code) => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(20, 1) });
  const model = await arena.endpoint(() => ({ fault }), { max_concurrency: 2 });
  const run = await api().waitFor(await benchmark.submit(model), "paused");
  expect(run.pauses).toMatchObject([{ party: "endpoint", code }]);
  expect(model.requests().length).toBeLessThanOrEqual(2);
});

test("an endpoint that is down pauses the run before every item has used its tries", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(30, 1) });
  const model = await arena.endpoint(() => ({ fault: "server_error" }), { max_concurrency: 4 });
  const run = await api().waitFor(await benchmark.submit(model), "paused");
  expect(run).toMatchObject({ pauses: [{ party: "endpoint", code: "server_error" }], progress: { done: 0 } });
  expect(model.requests().length).toBeLessThan(80);
});

test("an item that always fails lets the others finish, and can be forfeited as a labelled zero", async () => {
  const benchmark = await arena.benchmark();
  const player = (request) =>
    askedIds(request)[0] === "P1-2" ? { fault: "server_error" } : perfect(request);
  const paused = await api().waitFor(await benchmark.submit(await arena.endpoint(player)), "paused");
  expect(paused).toMatchObject({ progress: { done: 4 }, stuck: [{ party: "endpoint", sub_ids: ["P1-2"] }] });

  await api().post(`/runs/${paused.id}/forfeit`);
  const run = await api().waitFor(paused.id);
  expect(run.cells[0]).toMatchObject({ points: 10, marks: 12, outcomes: { answered: 5, forfeited: 1 } });
  const { items } = await api().get(`/runs/${run.id}/items`);
  expect(items[1]).toMatchObject({ sub_id: "P1-2", outcome: "forfeited", score: 0 });
});

test("a call that outlasts the endpoint's timeout is a fault, and is made again", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1) });
  let calls = 0;
  const player = (request) => (++calls === 1 ? { fault: "keep_alive_forever" } : perfect(request));
  const run = await api().waitFor(
    await benchmark.submit(await arena.endpoint(player, { timeout_seconds: 2 })),
  );
  expect(run).toMatchObject({ retries: 1, cells: [{ score: 100 }] });
});

test("cancelling aborts the calls in flight", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(5) });
  const model = await arena.endpoint(() => ({ fault: "hang" }), { max_concurrency: 3 });
  const id = await benchmark.submit(model);
  await until(() => model.requests().length === 3);
  expect(await api().post(`/runs/${id}/cancel`)).toMatchObject({ status: "cancelled", cells: [] });
  await until(() => model.requests().every(({ signal }) => signal.aborted));
  expect(model.requests()).toHaveLength(3);
  expect((await api().send("POST", `/runs/${id}/resume`)).status).toBe(409);
  expect((await api().send("POST", `/runs/${id}/cancel`)).status).toBe(409);
});

test("a cancelled run leaves no job to use up its endpoint's requests", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(10) });
  const model = await arena.endpoint(perfect, { requests_per_minute: 1 });
  const id = await benchmark.submit(model);
  const queue = await arena.site.site.queues.get(endpointQueueName(model.id));
  await until(async () => (await queue.count()) >= 9);
  await api().post(`/runs/${id}/cancel`);
  await expect.poll(() => queue.count(), { timeout: 30_000 }).toBe(0);
});

test("a pause lets the calls in flight finish, and none is repeated", async () => {
  const benchmark = await arena.benchmark();
  const { passed, open } = gate();
  const model = await arena.endpoint((request) => passed.then(() => perfect(request)));
  const id = await benchmark.submit(model);
  await until(() => model.requests().length === 2);
  await api().post(`/runs/${id}/pause`);
  open();
  await until(async () => (await api().get(`/runs/${id}`)).progress.cells[0].answered === 2);
  expect(model.requests()).toHaveLength(2);
  await api().post(`/runs/${id}/resume`);
  expect((await api().waitFor(id)).cells[0].score).toBe(100);
  expect(model.requests()).toHaveLength(6);
});

test("a spending cap pauses the run until it is raised", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 5) });
  // Each answer is 10 tokens, and so costs $1.
  const model = await arena.endpoint(() => "x".repeat(40), { input_price: 0, output_price: 100_000 });
  const paused = await api().waitFor(await benchmark.submit(model, { spending_cap: 2 }), "paused");
  expect([paused.pauses[0].code, model.requests().length]).toEqual(["spending_cap", 2]);
  expect((await api().send("POST", `/runs/${paused.id}/resume`)).status).toBe(422);
  await api().post(`/runs/${paused.id}/resume`, { spending_cap: 10 });
  expect((await api().waitFor(paused.id)).usage[0]).toMatchObject({ calls: 5, cost: 5 });
});

test("past its deadline a held-out run asks nothing more, and its owner can only forfeit the rest", async () => {
  const { id, vendor, model } = await heldOutRun(
    (request) => (request.messages.length > 1 ? { fault: "unauthorized" } : perfect(request)),
    stepwiseRows(1),
  );
  expect((await vendor.waitFor(id, "paused")).deadline_at).toEqual(expect.any(String));
  await arena.site.site.db.run.update({ where: { id }, data: { deadlineAt: new Date() } });

  const refused = await vendor.send("POST", `/runs/${id}/resume`);
  expect([refused.status, refused.body.detail]).toEqual([409, expect.stringContaining("deadline")]);
  await vendor.post(`/runs/${id}/forfeit`);
  await vendor.waitFor(id);
  expect(asked(model)).toEqual(["P1-1", "P1-2"]);

  await api().post(`/runs/${id}/publish`);
  expect(await arena.site.visitor.get(`/runs/${id}`)).toMatchObject({
    cells: [{ points: 1, marks: 6, outcomes: { forfeited: 2 } }],
    retries: 1,
    pauses: [{ party: "endpoint" }],
  });
});

test("an error that echoes a held-out question is for maintainers, and the key is for nobody", async () => {
  const { id, vendor } = await heldOutRun(() => ({ fault: "echo_request" }));
  const forVendor = JSON.stringify(await vendor.waitFor(id, "paused"));
  const forMaintainer = JSON.stringify(await api().get(`/runs/${id}`));
  expect(forMaintainer).toContain("dissolves");
  expect(forVendor + arena.site.logLines.join()).not.toMatch(/dissolves|P1-1/);
  expect(forVendor + forMaintainer + arena.site.logLines.join()).not.toContain("sk-held-out");
});

test("a call that an outage stops after a resume can be forfeited", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1) });
  const { passed, open } = gate();
  let calls = 0;
  const model = await arena.endpoint(() =>
    ++calls === 1 ? { fault: "unauthorized" } : passed.then(() => ({ fault: "server_error" })),
  );
  const { id } = await api().waitFor(await benchmark.submit(model), "paused");
  await api().post(`/runs/${id}/resume`);
  await arena.site.site.db.endpoint.update({ where: { id: model.id }, data: { failingTasks: 9, holds: 8 } });
  open();
  expect((await api().waitFor(id, "paused")).stuck).toMatchObject([{ code: "server_error", tries: 1 }]);
  await api().post(`/runs/${id}/forfeit`);
  expect((await api().waitFor(id)).cells[0].outcomes.forfeited).toBe(1);
});

test("an outage that ended one run does not pause the next at its first fault", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1) });
  let calls = 0;
  const model = await arena.endpoint((request) =>
    ++calls === 1 ? { fault: "server_error" } : perfect(request),
  );
  await arena.site.site.db.endpoint.update({ where: { id: model.id }, data: { failingTasks: 9, holds: 8 } });
  expect(await api().waitFor(await benchmark.submit(model))).toMatchObject({ retries: 1, pauses: [] });
});

test("a run that cannot be scored pauses with a reason, and gets no score", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 2) });
  const { passed, open } = gate();
  const id = await benchmark.submit(await arena.endpoint((request) => passed.then(() => perfect(request))));
  await arena.site.site.db.item.deleteMany({ where: { runId: id, subId: "P1-2" } });
  open();
  expect(await api().waitFor(id, "paused")).toMatchObject({
    cells: [],
    pauses: [{ party: "platform", code: "internal" }],
  });
});

test("a run or a batch that a lasting error holds up pauses with a reason, and goes on once resumed", async () => {
  const { pool } = arena.site.site;
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1) });
  await pool.query(`ALTER TABLE "Run" ADD CONSTRAINT jam CHECK (status <> 'running') NOT VALID;
    ALTER TABLE "Batch" ADD CONSTRAINT jam CHECK (status <> 'finished') NOT VALID`);
  const id = await benchmark.submit(await arena.endpoint(perfect));
  const batch = await api().post(`/benchmarks/${benchmark.slug}/controls`, { split: "main" });
  const batchAt = (status) =>
    until(async () => {
      const view = await api().get(`/batches/${batch.id}`);
      return view.status === status && view;
    });
  expect((await api().waitFor(id, "paused")).pauses).toMatchObject([{ party: "platform", code: "internal" }]);
  expect((await batchAt("paused")).pause).toMatchObject({ party: "platform", code: "internal" });

  await pool.query(`ALTER TABLE "Run" DROP CONSTRAINT jam; ALTER TABLE "Batch" DROP CONSTRAINT jam`);
  await api().post(`/runs/${id}/resume`);
  await api().post(`/batches/${batch.id}/resume`);
  expect((await api().waitFor(id)).cells[0].score).toBe(100);
  expect((await batchAt("finished")).pause).toBeNull();
});

test("runs that need the same transcription at once share one call to the reader", async () => {
  const { passed, open } = gate();
  const benchmark = await arena.benchmark({
    rows: stepwiseRows(1, 1),
    reader: (request) => passed.then(() => scriptedReader(request)),
  });
  const model = await arena.endpoint(perfect);
  const submit = () => benchmark.submit(model, { modes: ["text_reader"] });
  const ids = [await submit(), await submit()];
  await until(() => benchmark.reader.requests().length > 0);
  // A run has queued its first calls by the time that it is swept again.
  const sweptAt = async () => (await arena.site.site.db.run.findUnique({ where: { id: ids[1] } })).sweptAt;
  const first = await until(sweptAt);
  await until(async () => (await sweptAt()) > first);
  open();
  for (const id of ids) expect(await api().waitFor(id)).toMatchObject({ status: "completed", retries: 0 });
  expect(benchmark.reader.requests()).toHaveLength(1);
});
