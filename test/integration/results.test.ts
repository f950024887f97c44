import { createHash } from "node:crypto";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, test } from "vitest";
import { listRivals } from "@/lib/operations/results/list-rivals";
import { until } from "@/test/support/api-client";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { compared } from "@/test/support/compared";
import { png, problemRow, splitFiles } from "@/test/support/pack-files";
import { scriptedModel, TRANSCRIPTION } from "@/test/support/scripted";

const arena = openArena();
const api = () => arena.site.maintainer;
const visitor = () => arena.site.visitor;
const statusOf = async (client, path) => (await client.send("GET", path)).status;
const csvOf = async (client, path) =>
  parse((await client.send("GET", path)).text, { columns: true, bom: true });
const analysed = (client, id) =>
  until(async () => {
    const analysis = await client.get(`/runs/${id}/analysis`);
    return analysis.breakdowns && analysis;
  });
const numberOf = (subId) => Number(/^P(\d+)/.exec(subId)[1]);

/** Problems of two parts, worth 1 and 2 marks. */
const tagged = (count, tagsOf) =>
  stepwiseRows(count, 2).map((row, at) => ({
    ...row,
    subquestions: row.subquestions.map((sub) => ({ ...sub, tags: tagsOf(at + 1) })),
  }));

describe("on a public split", () => {
  let benchmark, strong, weak;
  beforeAll(async () => {
    benchmark = await arena.benchmark({
      rows: tagged(12, (n) => (n <= 6 ? ["acids"] : n <= 11 ? ["gases"] : ["rare"])),
    });
    const models = [
      await arena.endpoint(scriptedModel(1), {
        name: "=Strong",
        extra_body: { top_p: 0.9, reasoning_effort: "high", user: "secret-account" },
      }),
      await arena.endpoint(
        scriptedModel(({ subId }) => (numberOf(subId) <= 6 && subId.endsWith("-2") ? 0 : 1)),
      ),
    ];
    strong = await benchmark.submit(models[0], {
      modes: ["multimodal", "text", "text_reader"],
      protocols: ["sequential_carry", "oracle_scaffolded"],
    });
    weak = await benchmark.submit(models[1]);
    for (const id of [strong, weak]) {
      await api().waitFor(id);
      await api().post(`/runs/${id}/publish`);
    }
  });

  test("a run is broken down by topic and position, in JSON and CSV", async () => {
    const { breakdowns, cells, attempts } = await analysed(visitor(), weak);
    const third = expect.closeTo(100 / 3);
    expect(cells).toMatchObject([{ points: 24, marks: 36, rank: [2, 2], entries: 2, cost: null }]);
    expect(breakdowns[0].by_tag).toMatchObject([
      { tag: "acids", problems: 6, points: 6, marks: 18, score: third, ci: [third, third] },
      { tag: "gases", problems: 5, score: 100, ci: [100, 100] },
      { tag: "rare", problems: 1, score: 100, ci: null },
    ]);
    expect(breakdowns[0].by_position.map(({ score }) => score)).toEqual([100, 50]);
    expect(attempts).toMatchObject({ number: 2, total: 2, earlier: [{ run: strong, same_model: false }] });
    expect(await csvOf(visitor(), `/runs/${weak}/analysis?format=csv`)).toContainEqual(
      expect.objectContaining({
        result: "simulated",
        measure: "position",
        group: "2",
        value: "50",
        marks: "24",
      }),
    );
  });

  test("a comparison finds the topic that the gap comes from", async () => {
    const comparison = await compared(visitor(), strong, weak);
    expect(comparison).toMatchObject({ mode: "text", protocol: "sequential_carry", significant: true });
    expect(comparison.difference).toBeCloseTo(100 / 3);
    expect(comparison.by_tag.map(({ tag, significant }) => [tag, significant])).toEqual([
      ["acids", true],
      ["gases", false],
      ["rare", false],
    ]);
    const [overall] = await csvOf(visitor(), `/compare?a=${weak}&b=${strong}&format=csv`);
    expect(overall).toMatchObject({
      result: "simulated",
      b_name: "'=Strong",
      difference: expect.stringMatching(/^-33\.33/),
    });
    expect(await statusOf(visitor(), `/compare?a=${strong}&b=${weak}&mode=multimodal`)).toBe(422);
  });

  test("a transcript shows what each mode and protocol sent", async () => {
    const shown = async (mode, protocol) =>
      (
        await visitor().get(`/runs/${strong}/transcript?problem=P2&mode=${mode}&protocol=${protocol}`)
      ).turns.map((turn) => turn.shown);
    const [[, image], second] = await shown("multimodal", "sequential_carry");
    expect(await statusOf(visitor(), `/figures/${image.hash}`)).toBe(200);
    expect(second).toEqual([{ type: "text", text: "Subquestion P2-2:\nStep 2 of P2." }]);
    expect((await shown("text", "sequential_carry"))[0][1]).toEqual({
      type: "description",
      text: "A beaker.",
    });
    const [[, reading], [gold]] = await shown("text_reader", "oracle_scaffolded");
    expect(reading).toEqual({ type: "transcription", text: expect.stringContaining(TRANSCRIPTION) });
    expect(gold).toEqual({ type: "correct_result", text: expect.stringContaining("Result 1 of P2") });
    expect(await statusOf(visitor(), `/runs/${strong}/transcript?problem=P99`)).toBe(404);
    expect(await statusOf(visitor(), `/runs/${strong}/transcript?problem=P2&mode=no_figures`)).toBe(422);
  });

  test("problems can be searched, and the grid has each entry's points", async () => {
    const home = `/benchmarks/${benchmark.slug}`;
    expect(
      (await visitor().get(`${home}/problems?tag=gases&q=salt+p1`)).problems.map(({ id }) => id),
    ).toEqual(["P10", "P11"]);
    expect((await visitor().get(`${home}/problem?problem=P3`)).subquestions[1].rubric).toEqual([
      "Result 2 of P3 (2 points)",
    ]);
    const grid = await visitor().get(`${home}/grid?mode=text&protocol=sequential_carry&sort=hardest`);
    expect(grid.entries.map(({ run, points }) => [run, points.join("")])).toEqual([
      [strong, "333333333333"],
      [weak, "111111333333"],
    ]);
    expect(grid.problems[0]).toEqual({ id: "P1", marks: 3, mean_points: 2 });
  });

  test("a file of items is never cut at a page", async () => {
    expect(await csvOf(visitor(), `/runs/${strong}/items?format=csv`)).toHaveLength(6 * 24);
    expect(await statusOf(visitor(), `/runs/${strong}/items?format=xml`)).toBe(422);
  });

  test("the manifest traces the score, and keeps the vendor's address and free text", async () => {
    const { text, body } = await visitor().send("GET", `/runs/${strong}/manifest`);
    expect(body.model.extra_body).toEqual({ top_p: 0.9, reasoning_effort: "high", user: null });
    expect(body.gradings).toMatchObject([
      { current: true, judges: [{ model: benchmark.judge.model }], cells: { length: 6 } },
    ]);
    expect(body.statistics.seed).toMatch(/^[0-9a-f]{64}$/);
    expect(text).not.toMatch(/127\.0\.0\.1|secret-account/);
  });
});

describe("on a held-out split", () => {
  let benchmark, vendor, cancelled, id;
  beforeAll(async () => {
    const rows = tagged(20, (n) => (n <= 6 ? ["acids"] : n <= 12 ? ["gases"] : n === 13 ? ["rare"] : []));
    benchmark = await arena.benchmark({ rows, visibility: "held_out" });
    vendor = await arena.site.member("vendor", "Results Lab");
    const model = await arena.endpoint(scriptedModel(0.5), { name: "Unannounced" }, vendor);
    cancelled = await benchmark.submit(model, {}, vendor);
    await vendor.post(`/runs/${cancelled}/cancel`);
    id = await benchmark.submit(model, {}, vendor);
    await api().post(`/runs/${id}/admit`, {});
    await api().waitFor(id);
  });
  const tagsShown = async () => (await analysed(visitor(), id)).breakdowns[0].by_tag.map(({ tag }) => tag);

  test("its owner sees no score, in any view, before publication", async () => {
    expect((await analysed(api(), id)).cells).toMatchObject([{ score: 50 }]);
    expect(await vendor.get(`/runs/${id}/analysis`)).toMatchObject({ cells: [], gaps: [], breakdowns: [] });
    expect((await vendor.get(`/runs/${id}/manifest`)).gradings).toMatchObject([
      { cells: [], overrides: null },
    ]);
    expect(await csvOf(vendor, `/runs/${id}?format=csv`)).toMatchObject([
      { score: "", points: "", answered_items: "" },
    ]);
    expect(await statusOf(vendor, `/compare?a=${id}&b=${id}`)).toBe(404);
    expect((await listRivals(vendor.ctx)).map((rival) => rival.id)).not.toContain(id);
    expect(await statusOf(visitor(), `/runs/${id}/manifest`)).toBe(404);
  });

  test("once published, only large groups are shown, and no problem", async () => {
    await api().post(`/runs/${id}/publish`);
    expect(await tagsShown()).toEqual(["acids", "gases"]);
    expect((await visitor().get(`/runs/${id}/analysis`)).attempts.earlier).toMatchObject([
      { run: null, name: null, status: "cancelled" },
    ]);
    const home = `/benchmarks/${benchmark.slug}`;
    const paths = [
      `/runs/${id}/problems?`,
      `/runs/${id}/items?`,
      `/runs/${id}/transcript?problem=P1`,
      `${home}/problems?`,
      `${home}/problem?problem=P1&split=main`,
      `${home}/grid?split=main`,
    ];
    for (const path of paths.flatMap((each) => [each, `${each}&format=csv`])) {
      expect([
        path,
        await statusOf(visitor(), path),
        await statusOf(vendor, path),
        await statusOf(api(), path),
      ]).toEqual([path, 404, 404, 200]);
    }
  });

  test("workers follow a change of tags, and moving one tag gives no item away", async () => {
    const fresh = Object.fromEntries([14, 15, 16, 17, 18, 19, 20].map((n) => [`P${n}-1`, ["salts"]]));
    const { db } = arena.site.site;
    const before = await db.diagnosis.findUnique({ where: { runId: id } });
    await api().patch(`/benchmarks/${benchmark.slug}/splits/main/tags`, {
      tags: { "P13-1": ["acids"], ...fresh },
    });
    await until(async () => (await db.diagnosis.findUnique({ where: { runId: id } })).basis !== before.basis);
    expect(await tagsShown()).toEqual(["gases", "salts"]);
  });
});

test("a figure is served by who may see its split, not by who knows its hash", async () => {
  const images = { public: await png("green"), held_out: await png("orange"), private: await png("purple") };
  const vendor = await arena.site.member("vendor", "Figure Lab");
  const replies = [];
  for (const [visibility, image] of Object.entries(images)) {
    const files = { ...(await splitFiles([problemRow("F")])), "tasks/F/images/F-rubric.png": image };
    const { slug } = await arena.benchmark({ files, visibility });
    const hash = (await api().get(`/benchmarks/${slug}/problem?problem=F`)).subquestions[1].rubric_figures[0]
      .image;
    const own = await fetch(`${arena.site.url}/api/v1/figures/${hash}`, {
      headers: { authorization: `Bearer ${api().token}` },
    });
    expect(
      createHash("sha256")
        .update(Buffer.from(await own.arrayBuffer()))
        .digest("hex"),
    ).toBe(hash);
    replies.push([
      await statusOf(visitor(), `/figures/${hash}`),
      await statusOf(vendor, `/figures/${hash}`),
      own.headers.get("cache-control"),
    ]);
  }
  expect(replies).toEqual([
    [200, 200, "public, max-age=300"],
    [404, 404, "private, no-store"],
    [404, 404, "private, no-store"],
  ]);
});

test("resuming with a key replaces it for the run's own URL, and only for its owner", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1) });
  const vendor = await arena.site.member("vendor", "Key Lab");
  const player = (request) =>
    request.headers.authorization === "Bearer new" ? scriptedModel(1)(request) : { fault: "unauthorized" };
  const model = await arena.endpoint(player, { api_key: "old" }, vendor);
  const id = await benchmark.submit(model, {}, vendor);
  await api().post(`/runs/${id}/admit`, {});
  await vendor.waitFor(id, "paused");
  await vendor.patch(`/endpoints/${model.id}`, {
    base_url: `${arena.simulator.baseUrl("openai_chat")}/moved`,
    api_key: "other",
  });
  expect((await api().send("POST", `/runs/${id}/resume`, { api_key: "new" })).status).toBe(403);
  await vendor.post(`/runs/${id}/resume`, { api_key: "new" });
  expect((await vendor.waitFor(id)).cells).toMatchObject([{ score: 100 }]);
});
