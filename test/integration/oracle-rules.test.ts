import { expect, test } from "vitest";
import { until } from "@/test/support/api-client";
import { gate, openArena, stepwiseRows } from "@/test/support/arena";
import { askedIds, GOLD_OPENING, scriptedModel } from "@/test/support/scripted";

const arena = openArena({ workers: 2 });
const api = () => arena.site.maintainer;
const perfect = scriptedModel(1);
const ALL = {
  modes: ["multimodal", "text"],
  protocols: ["full_problem", "sequential_carry", "oracle_scaffolded"],
};
const hasGold = ({ messages }) => messages.some(({ text }) => text.includes(GOLD_OPENING));
const hasImage = ({ messages }) => messages[0].images.length > 0;

test("on a held-out split, oracle cells are dropped unless the maintainer grants them", async () => {
  const benchmark = await arena.benchmark({ visibility: "held_out" });
  const vendor = await arena.site.member("vendor", "Ungranted");
  const model = await arena.endpoint(perfect, {}, vendor);
  const id = await benchmark.submit(model, { ...ALL, modes: ["text"] }, vendor);
  expect(await vendor.get(`/runs/${id}`)).toMatchObject({ status: "awaiting_admission" });
  expect(await api().post(`/runs/${id}/admit`, {})).toMatchObject({
    dropped_protocols: ["oracle_scaffolded"],
  });

  expect(await vendor.waitFor(id)).toMatchObject({ cells: [], gaps: [], progress: { done: 12, total: 12 } });
  expect(model.requests().map(hasGold)).toEqual(Array(8).fill(false));
  expect((await vendor.send("GET", `/runs/${id}/items`)).status).toBe(404);
  await api().post(`/runs/${id}/publish`);
  expect((await vendor.get(`/runs/${id}`)).cells).toHaveLength(2);
  expect((await vendor.send("GET", `/runs/${id}/items`)).status).toBe(404);
});

test("a vendor that stalls its answers is sent no result that could help them", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(2, 3), visibility: "held_out" });
  const [whole, second] = [gate(), gate()];
  const stalled = (request) => {
    const ids = askedIds(request).join();
    if (ids === "P2-1,P2-2,P2-3" && hasImage(request)) return whole.passed;
    return ids === "P1-2" && hasGold(request) && hasImage(request) ? second.passed : undefined;
  };
  const model = await arena.endpoint(async (request) => (await stalled(request), perfect(request)));
  const id = await benchmark.submit(model, ALL);
  const done = (count) => until(async () => (await api().get(`/runs/${id}`)).progress.done >= count);

  // Of 36 items, 8 follow a correct result and 3 are stalled.
  await done(25);
  expect(model.requests().filter(hasGold)).toEqual([]);

  whole.open();
  await done(33);
  expect(JSON.stringify(model.requests().map(({ body }) => body))).not.toContain("Result 2 of P1");
  second.open();
  expect((await api().waitFor(id)).cells).toHaveLength(6);
  expect(JSON.stringify(model.requests().map(({ body }) => body))).toContain("Result 2 of P1");
});

test("a run whose split becomes held out holds its results back from then on, and records them", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(2, 3) });
  const [first, whole] = [gate(), gate()];
  const model = await arena.endpoint(async (request) => {
    await (askedIds(request).join() === "P2-1,P2-2,P2-3" && hasImage(request) ? whole : first).passed;
    return perfect(request);
  });
  const id = await benchmark.submit(model, ALL);
  await until(() => model.requests().length === 8);
  await benchmark.importAs("held_out");
  first.open();
  await until(async () => (await api().get(`/runs/${id}`)).progress.done >= 25);
  expect(model.requests().filter(hasGold)).toHaveLength(0);

  whole.open();
  expect((await api().waitFor(id)).cells).toHaveLength(6);
  expect((await api().get(`/exposures?search=${model.model}`)).exposures).toMatchObject([
    { run: id, kind: "gold_result", problem_ids: ["P1", "P2"] },
  ]);
});

test("a private split refuses oracle cells, and is 404 to a vendor", async () => {
  const benchmark = await arena.benchmark({ visibility: "private" });
  const own = await api().send("POST", "/runs", benchmark.request(await arena.endpoint(perfect), ALL));
  expect([own.status, own.body.errors[0].field]).toEqual([422, "protocols"]);
  const vendor = await arena.site.member("vendor", "Curious");
  const request = benchmark.request(await arena.endpoint(perfect, {}, vendor));
  expect((await vendor.send("POST", "/runs", request)).status).toBe(404);
});
